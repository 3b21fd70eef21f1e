/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The claims of the ladder, the review and plain looking ahead, which suit every game. */

#include "games/oracle.h"

static bool
wording_is_true (const Subject *subject)
{
  const NimClaim *claim = subject->claim;
  bool wins = oracle_last_mover_wins (subject->previewed);
  bool rival = subject->beat->spotlight.by_rival;

  if (!nim_move_equal (claim->move, subject->beat->spotlight.move))
    return false;

  switch (claim->wording)
    {
    case NIM_WORDING_ORDER:
      /* Two different orders would read as two moves to be made one after the other. */
      return wins && nim_position_equal (claim->board, subject->start)
             && (!subject->advised || nim_position_equal (subject->advised, subject->previewed));
    case NIM_WORDING_YOU_DO:
      return !rival;
    case NIM_WORDING_COMPUTER_DOES:
      return rival;
    case NIM_WORDING_MOVE_DOES:
      return true;
    case NIM_WORDING_SUPPOSED:
      return wins == oracle_mover_wins (claim->board);
    case NIM_WORDING_YOU_ANSWER:
      return wins && !rival;
    case NIM_WORDING_COMPUTER_ANSWERS:
      return wins && rival;
    case NIM_WORDING_OTHER_ANSWERS:
    case NIM_WORDING_MISSED:
      return wins;
    default:
      return false;
    }
}

#define WINS oracle_mover_wins (board)
#define AT_START (!claim->after_move && nim_position_equal (board, subject->start))

Finding
judge_any_game (const Subject *subject)
{
  const NimClaim *claim = subject->claim;
  const NimPosition *board = claim->board;
  const int *n = subject->n;

  RULE ("its-wording", wording_is_true (subject));
  RULE ("misere", board->misere);

  /* Nothing below may be said of a game that need have no winner. */
  if (board->players > 2)
    return UNKNOWN_SENTENCE;

  RULE ("wins", WINS);
  RULE ("here", !claim->after_move);

  RULE ("your-verdict", AT_START);
  RULE ("back-to-start", AT_START);
  RULE ("no-good-move", AT_START && !WINS);
  RULE ("no-other-move", AT_START && !WINS && subject->previewed == subject->beat->position);
  RULE ("turn-round", oracle_count_moves (board).all > 0);
  RULE ("computer-wins", claim->mover == NIM_VOICE_YOU && !WINS);

  RULE ("no-move-left", oracle_count_moves (board).all == 0);
  RULE ("think-ahead", AT_START);
  RULE ("lost", !WINS);
  RULE ("lost-size", !WINS && board->n_heaps == 1 && n[0] == (int) board->heaps[0]);
  RULE ("all-answered", !WINS);
  RULE ("try-them", !WINS);
  RULE ("moves", oracle_count_moves (board).all == n[0]);
  RULE ("no-winning-move", oracle_count_moves (board).winning == 0);
  RULE ("winning-moves", oracle_count_moves (board).winning == n[0]);
  RULE ("many-winning-moves", oracle_count_moves (board).winning >= n[0]);
  return UNKNOWN_SENTENCE;
}
