/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "value-plot.h"

#include <glib/gi18n.h>

#include "analysis.h"
#include "columns.h"
#include "layout.h"
#include "words.h"

/* A period is looked for as far as values are ever worked out without one. */
#define LARGEST_TRIED 30000

/* How many sizes are plotted. */
#define FEWEST 25
#define MOST 1200
#define WITH_NO_PERIOD 400
#define PERIODS_SHOWN 3
#define N_SPOKEN 16

#define AXIS 2.8 /* in ems */

NimValuePlot *
nim_value_plot_new (const NimPosition *position, GCancellable *cancellable, GError **error)
{
  g_autoptr (NimPosition) row = nim_position_with_heaps (position, &(NimCount){ LARGEST_TRIED }, 1);

  row->misere = FALSE;
  if (!nim_solve (row, cancellable, error))
    return NULL;

  NimPeriod period = row->game->period (row);
  NimCount wanted =
      period.length > 0 ? period.start + PERIODS_SHOWN * period.length : WITH_NO_PERIOD;
  guint n_values = (guint) CLAMP (wanted, FEWEST, MOST);
  NimValuePlot *plot = g_malloc (sizeof *plot + n_values * sizeof (NimCount));

  *plot = (NimValuePlot){ period, row->game->phrases->describe_period (row), n_values };
  for (guint size = 0; size < n_values; size++)
    plot->values[size] = nim_value (row, size);
  return plot;
}

void
nim_value_plot_free (NimValuePlot *plot)
{
  g_free (plot->remark);
  g_free (plot);
}

/* Where the sizes and values fall. */
typedef struct
{
  NimRect box;
  double across, up; /* from one to the next */
  NimCount highest;
} Chart;

static double
x_of (const Chart *chart, NimCount size)
{
  return chart->box.x + ((double) size + 0.5) * chart->across;
}

static double
y_of (const Chart *chart, NimCount value)
{
  return chart->box.y + chart->box.height - ((double) value + 0.5) * chart->up;
}

/* 1, 2, 5, 10, 20 and so on: the first that keeps labels @apart. */
static NimCount
choose_tick (double pitch, double apart)
{
  NimCount tick = 1;

  for (guint i = 0; (double) tick * pitch < apart; i++)
    tick = i % 3 == 1 ? tick / 2 * 5 : 2 * tick;
  return tick;
}

static void
add_label (NimLayout *layout, NimRect box, NimCount number)
{
  nim_layout_add_text (layout, nim_shape_name (NIM_ROLE_HEADING, 0, 0, 0), NIM_INK_DIM, box,
                       0.8 * layout->em, "%llu", number)
      ->bold = FALSE;
}

static void
draw_axes (NimLayout *layout, const Chart *chart, guint n_values)
{
  NimShapeName name = nim_shape_name (NIM_ROLE_HEADING, 0, 0, 0);
  double em = layout->em;
  double bottom = chart->box.y + chart->box.height;

  for (NimCount value = 0; value <= chart->highest; value += choose_tick (chart->up, 1.6 * em))
    {
      add_label (layout, nim_rect_around (chart->box.x - em, y_of (chart, value), 1.8 * em, em),
                 value);
      nim_layout_add (layout, NIM_SHAPE_LINE, name, NIM_INK_DIM,
                      (NimRect){ chart->box.x, y_of (chart, value) - 0.5, chart->box.width, 1 });
    }
  for (NimCount size = 0; size < n_values; size += choose_tick (chart->across, 2.6 * em))
    add_label (layout, nim_rect_around (x_of (chart, size), bottom + 0.7 * em, 2.4 * em, em), size);
  nim_layout_add_text (layout, name, NIM_INK_PLAIN,
                       (NimRect){ 0, chart->box.y - 1.6 * em, 4.5 * em, 1.4 * em }, 0.9 * em, "%s",
                       _ ("Value"));
  nim_layout_add_legend (layout, bottom + 1.3 * em, NIM_INK_PLAIN, _ ("Number of stones"));
}

/* Every other turn of the period lies on a band. */
static void
draw_period (NimLayout *layout, const Chart *chart, const NimValuePlot *plot)
{
  NimPeriod period = plot->period;

  for (NimCount size = period.start; period.length > 1 && size < plot->n_values;
       size += 2 * period.length)
    nim_layout_add (layout, NIM_SHAPE_BAND, nim_shape_name (NIM_ROLE_GROUP, 0, size, 0),
                    NIM_INK_KEY,
                    (NimRect){ chart->box.x + (double) size * chart->across, chart->box.y,
                               (double) MIN (period.length, plot->n_values - size) * chart->across,
                               chart->box.height });
}

NimPicture *
nim_value_plot_draw (const NimValuePlot *plot, double width, double height, double em)
{
  NimLayout layout = { nim_picture_new (), &(NimScene){ 0 }, NULL, width, height, em, .unit = em };
  Chart chart = { { 2.2 * em, 1.8 * em, MAX (width - 3.4 * em, 1),
                    MAX (height - (AXIS + 1.8) * em, 1) },
                  .highest = 1 };

  for (guint size = 0; size < plot->n_values; size++)
    chart.highest = MAX (chart.highest, plot->values[size]);
  chart.across = chart.box.width / plot->n_values;
  chart.up = MIN (chart.box.height / (double) (chart.highest + 1), 4 * em);
  chart.box = nim_rect_around (nim_rect_centre_x (chart.box), nim_rect_centre_y (chart.box),
                               chart.box.width, chart.up * (double) (chart.highest + 1));
  draw_axes (&layout, &chart, plot->n_values);
  draw_period (&layout, &chart, plot);

  double dot = CLAMP (0.85 * MIN (1.5 * chart.across, chart.up), 0.22 * em, 0.9 * em);
  for (guint size = 0; size < plot->n_values; size++)
    nim_layout_add (
        &layout, NIM_SHAPE_BLOCK, nim_shape_name (NIM_ROLE_TILE, 0, size, 0),
        plot->values[size] == 0 ? NIM_INK_KEY : NIM_INK_CHOSEN,
        nim_rect_around (x_of (&chart, size), y_of (&chart, plot->values[size]), dot, dot))
        ->corner = dot / 2;
  return layout.picture;
}

char *
nim_value_plot_describe (const NimValuePlot *plot)
{
  g_autoptr (GString) values = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint size = 0; size < N_SPOKEN; size++)
    nim_list_add (values, "%llu", plot->values[size]);
  nim_text_add_sentence (text, _ ("From size 0 to size %llu, the values are: %s."),
                         (NimCount) N_SPOKEN - 1, values->str);
  nim_text_add_sentence (text, "%s", plot->remark);
  return g_string_free_and_steal (text);
}
