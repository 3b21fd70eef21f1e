/* Two heaps, before pairing has been taught: make them equal, then copy. */

#include <glib/gi18n.h>

#include "explainer.h"

static void
tell_advice (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out, _ ("Compare the two heaps."));
}

static void
tell_state (const NimTelling *telling)
{
  gboolean now = telling->follows_move;

  if (telling->facts.mover_wins)
    nim_walkthrough_say (telling->out, now ? _ ("Now the heaps are different sizes.")
                                           : _ ("The heaps are different sizes."));
  else
    nim_walkthrough_say (telling->out,
                         now ? _ ("Now the heaps are equal.") : _ ("The heaps are equal."));
}

static void
tell_trap (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out, _ ("Any move makes one heap smaller than the other."));
}

static void
tell_reason (const NimTelling *telling)
{
  nim_walkthrough_say (telling->out, _ ("The answer is to copy it in the other heap. Whoever keeps "
                                        "copying takes the last stone."));
}

static void
tell_survey (const NimTelling *telling)
{
  const NimCount *heaps = telling->facts.position->heaps;

  nim_telling_show (telling, (NimSpotlight){ 0 });
  /* Translators: numbers of stones. */
  nim_walkthrough_say (telling->out, _ ("One heap has %llu and the other has %llu."), heaps[0],
                       heaps[1]);
  tell_state (telling);
}

static void
tell_where (const NimTelling *telling)
{
  guint heap = telling->facts.move.heap;
  NimHeapName name = nim_heap_name (heap);

  nim_telling_show (telling, (NimSpotlight){ .emphasis = NIM_HEAP_LIT, .heap = heap });
  nim_walkthrough_say (telling->out, _ ("Make them equal by taking from the larger one, heap %s."),
                       name.text);
}

const NimExplainer nim_explainer_copying = {
  .advice = tell_advice,
  .state = tell_state,
  .trap = tell_trap,
  .reason = tell_reason,
  .survey = tell_survey,
  .where = tell_where,
  .what = nim_telling_show_move,
};
