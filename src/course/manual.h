/* The manual's Mallard pages as Pango markup, for a desktop with no help viewer. It knows the few
 * elements that help/C uses. */
#pragma once

#include <glib.h>

typedef struct
{
  char *markup; /* links are <a href="PAGE"> */
  gboolean is_heading;
} NimManualBlock;

typedef struct
{
  char *title;
  GArray *blocks;
} NimManualPage;

/* In the user's language if it is installed. NULL when there is no such page. */
NimManualPage *nim_manual_page_new (const char *id);
void nim_manual_page_free (NimManualPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimManualPage, nim_manual_page_free)
