#include "line-reader.h"

#include "notation.h"

#define END (-1)

typedef enum
{
  ENCODING_UNKNOWN,
  ENCODING_BYTES,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE,
} Encoding;

struct NimLineReader
{
  GInputStream *stream;
  GError *error;
  Encoding encoding;
  gboolean after_return;
  gsize at, length;
  guint8 buffer[1 << 16];
};

NimLineReader *
nim_line_reader_new (GInputStream *stream)
{
  NimLineReader *reader = g_new0 (NimLineReader, 1);
  reader->stream = g_object_ref (stream);
  return reader;
}

void
nim_line_reader_free (NimLineReader *reader)
{
  g_object_unref (reader->stream);
  g_clear_error (&reader->error);
  g_free (reader);
}

static gboolean
read_more (NimLineReader *reader)
{
  if (reader->error)
    return FALSE;
  if (reader->at == reader->length)
    reader->at = reader->length = 0;

  gssize count = g_input_stream_read (reader->stream, reader->buffer + reader->length,
                                      sizeof reader->buffer - reader->length, NULL, &reader->error);
  reader->length += (gsize) MAX (count, 0);
  return count > 0;
}

static int
next_byte (NimLineReader *reader)
{
  return reader->at < reader->length || read_more (reader) ? reader->buffer[reader->at++] : END;
}

/* UTF-16 shows itself by a byte order mark, or by the zero byte of an ASCII character. */
static Encoding
detect_encoding (NimLineReader *reader)
{
  const guint8 *start = reader->buffer;

  while (reader->length < 2)
    if (!read_more (reader))
      return ENCODING_BYTES;

  if ((start[0] == 0xff && start[1] == 0xfe) || (start[0] != 0 && start[1] == 0))
    return ENCODING_UTF16_LE;
  if ((start[0] == 0xfe && start[1] == 0xff) || (start[0] == 0 && start[1] != 0))
    return ENCODING_UTF16_BE;
  return ENCODING_BYTES;
}

static int
next_unit (NimLineReader *reader)
{
  int first = next_byte (reader);

  if (reader->encoding == ENCODING_BYTES || first == END)
    return first;

  int second = next_byte (reader);
  if (second == END)
    return '?';
  return reader->encoding == ENCODING_UTF16_LE ? first | second << 8 : first << 8 | second;
}

static void
append_unit (const NimLineReader *reader, GString *raw, int unit)
{
  /* A zero would end the text early and hide the rest of the line. */
  guint16 kept = unit == 0 ? '?' : (guint16) unit;

  g_string_append_c (raw, (char) (kept & 0xff));
  if (reader->encoding != ENCODING_BYTES)
    g_string_append_c (raw, (char) (kept >> 8));
}

static char *
decode (const NimLineReader *reader, const GString *raw)
{
  gboolean bytes = reader->encoding == ENCODING_BYTES;

  if (bytes && g_utf8_validate_len (raw->str, raw->len, NULL))
    return g_strdup (raw->str);

  char *text = g_convert (raw->str, (gssize) raw->len, "UTF-8", bytes ? "WINDOWS-1252" : "UTF-16LE",
                          NULL, NULL, NULL);
  return text ? text : g_utf8_make_valid (raw->str, (gssize) raw->len);
}

char *
nim_line_reader_next (NimLineReader *reader, GError **error)
{
  static const char byte_order_mark[] = "\ufeff";
  g_autoptr (GString) raw = g_string_new (NULL);

  if (reader->encoding == ENCODING_UNKNOWN)
    reader->encoding = detect_encoding (reader);

  int unit = next_unit (reader);
  if (unit == '\n' && reader->after_return)
    unit = next_unit (reader);

  for (gsize length = 0; unit != END && unit != '\n' && unit != '\r'; unit = next_unit (reader))
    if (length++ <= NIM_MAX_LINE_BYTES + sizeof byte_order_mark)
      append_unit (reader, raw, unit);
  reader->after_return = unit == '\r';

  if (reader->error)
    {
      g_propagate_error (error, g_error_copy (reader->error));
      return NULL;
    }
  if (unit == END && raw->len == 0)
    return NULL;

  g_autofree char *text = decode (reader, raw);
  return g_strdup (text
                   + (g_str_has_prefix (text, byte_order_mark) ? strlen (byte_order_mark) : 0));
}
