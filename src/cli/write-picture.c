/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "write-picture.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "analyze.h"
#include "board-image.h"
#include "notation.h"
#include "printout.h"

static gboolean
check_view (const NimPosition *position, NimView view, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < nim_count_views (position); i++)
    nim_list_add (names, "%s", nim_view_names[i]);
  return view < nim_count_views (position)
         /* Translators: the names of views, such as "digits", are typed as they are. */
         || nim_refuse (error, _ ("This game has no “%s” view. It has: %s."), nim_view_names[view],
                        names->str);
}

static void
remark_on_aids (const NimPosition *position)
{
  NimView better = nim_find_view_with_aids (position);
  g_autofree char *remark =
      better < NIM_N_VIEWS ? g_strdup_printf (_ ("This view has no aids to show. Try --view %s."),
                                              nim_view_names[better])
                           : g_strdup (_ ("This game has no aids to show."));

  nim_remark (remark);
}

static gboolean
save (const NimPosition *position, NimView view, gboolean aids, const char *path, GError **error)
{
  NimScene scene = { position, position, view, .spotlight.columns = aids ? NIM_ALL_COLUMNS : 0,
                     .names_nim_sum = TRUE };
  g_autoptr (NimFonts) fonts = nim_printout_fonts_new ();
  g_autoptr (NimImage) image = nim_board_to_image (&scene, nim_board_style_of (&scene), fonts);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  /* Past a limit on file size, the write is to fail and be cleaned up, not kill the program. */
  signal (SIGXFSZ, SIG_IGN);
  return nim_image_save (image, file, NIM_IMAGE_PNG, error);
}

NimExit
nim_write_picture (const char *path, const char *text, NimView view, gboolean aids)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = nim_position_parse (text, &error);

  if (!position || !nim_position_check_fits_board (position, &error)
      || !check_view (position, view, &error) || !save (position, view, aids, path, &error))
    {
      nim_complain ("%s", error->message);
      return NIM_EXIT_REFUSED;
    }
  if (aids && !nim_view_has_aids (position, view))
    remark_on_aids (position);
  return NIM_EXIT_OK;
}
