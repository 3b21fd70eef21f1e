#include "analysis.h"

#include "theory.h"

static const NimTheory *const theories[NIM_N_FAMILIES] = {
  [NIM_FAMILY_PLAIN] = &nim_theory_nim,
  [NIM_FAMILY_ROUNDS] = &nim_theory_nim,
  [NIM_FAMILY_REMAINDERS] = &nim_theory_nim,
};

gboolean
nim_mover_wins (const NimPosition *position)
{
  return theories[nim_position_family (position)]->mover_wins (position);
}

GArray *
nim_winning_moves (const NimPosition *position, guint limit)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (NimMove));
  theories[nim_position_family (position)]->add_winning_moves (position, moves, limit);
  return moves;
}

gboolean
nim_move_wins (const NimPosition *position, NimMove move)
{
  g_autoptr (NimPosition) after = nim_move_apply (position, move);
  return !nim_mover_wins (after);
}
