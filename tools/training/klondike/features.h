// The network's inputs. It mirrors coach/fair/draws/features.py, which explains them.
#include "search.h"

enum {
  HOME, CAN_RETURN, DOWN, BUILT, ALONE, ALONE_MOVES, COVERING, COVERING_MOVES, BURIED,
  SHOWS_LATER, SHOWS, PLAYS_LATER, SHOWS_AND_PLAYS_LATER, PLAYS, NO_CARD, STATUSES
};

// Where each input's rows start among the weights.
enum {
  OWN = 0, TWIN = OWN + STATUSES, PARENT = TWIN + STATUSES, CHILD = PARENT + STATUSES,
  LOWER = CHILD + STATUSES, ON_TOP = LOWER + STATUSES, RANK = ON_TOP + STATUSES,
  BARRIER = RANK + 13, TWIN_BARRIER = BARRIER + 12, DISTANCE = TWIN_BARRIER + 12,
  PLACES = DISTANCE + 12, SPOT = PLACES + 9, ROUND = SPOT + 20, DEALS = ROUND + 6,
  OUTS = DEALS + 9, HOPES = OUTS + 5, SUPPLY = HOPES + 5, DEMAND = SUPPLY + 11,
  CARD_ROWS = DEMAND + 6,
  DOWN_COUNT = 0, TALON_SIZE = DOWN_COUNT + 12, DEPTH = TALON_SIZE + 9, SPACES = DEPTH + 6,
  TABLE_ROWS = SPACES + 3,
  CARD_INPUTS = 20, TABLE_INPUTS = 4
};

typedef struct {
  uint8_t count, table[TABLE_INPUTS], cards[52][CARD_INPUTS];
} Features;

// What could be done if no move used up a place or spoilt the talon's order.
typedef struct {
  Cards moved, home, parents, reach;
  uint8_t round[52];
} Relaxed;

static void relax(const Table *table, const State *s, int spaces, Relaxed *r) {
  Cards alone = s->bases & ~table->covering, built = s->up & ~s->bases;
  Cards back = tops(s->home) & ~safe_cards(s->home);
  r->moved = 0, r->home = s->home, r->parents = s->up, r->reach = within_reach(table, s);
  memset(r->round, 5, 52);
  for (int round = 0;; round++) {
    Cards fits = with_twins(places(r->parents, built & ~r->home));
    Cards home = due(r->home) & (r->reach | (s->up & (fits << 4 | ACES)));
    if (spaces || alone & r->moved) fits |= KINGS;
    Cards parents = (r->reach | back) & fits & ~r->parents;
    Cards moved = (home | ((r->reach | (s->bases & ~(alone & KINGS))) & fits)) & ~r->moved;
    if (!(home | parents | moved)) return;
    r->home |= home, r->parents |= parents, r->moved |= moved;
    EACH(card, moved) r->round[card] = MIN(round, 4);
    if (table->size > 1 && moved & ~s->up)
      for (int at = 0, gone = 0; at < s->left; at++) {
        if ((at + 1) % 3 <= gone) r->reach |= BIT(s->talon[at]);
        if (r->moved & BIT(s->talon[at])) gone++, r->reach |= at ? BIT(s->talon[at - 1]) : 0;
      }
  }
}

static void describe(const Table *table, const Turn *turn, Features *f) {
  const State *s = &turn->state;
  int spaces = PILES - 1 - COUNT(s->bases), down = COUNT(table->down);
  Relaxed r;
  relax(table, s, spaces, &r);
  // Padded with a rank of no cards at each end.
  uint8_t padded[60], *status = padded + 4;
  uint8_t on_top[52], spot[52] = {0}, deals[52] = {0}, hopes[52] = {0};
  uint8_t barrier[52], distance[52], outs[28] = {0};
  memset(padded, NO_CARD, 60), memset(on_top, NO_CARD, 52), memset(status, DOWN, 52);
  EACH(card, s->home) status[card] = r.parents >> card & 1 ? CAN_RETURN : HOME;
  EACH(card, s->up) status[card] = BUILT;
  EACH(card, s->bases) {
    spot[card] = table->depth[card];
    status[card] = (spot[card] ? COVERING : ALONE) + (r.moved >> card & 1);
  }
  Cards hidden = pair_counts(table->down), usable = with_twins(r.reach), reach = within_reach(table, s);
  for (int kind = 23; kind >= 0; kind--) {
    int above = 2 * kind + 4;
    outs[kind] = MIN(4, (hidden >> above & 3) + (usable >> above & 1 ? outs[kind + 2] : 0));
  }
  for (int at = 0, gone = 0, hoped = 0; at < s->left; at++) {
    int card = s->talon[at], shows = reach >> card & 1, plays = r.moved >> card & 1;
    status[card] = plays ? (r.round[card] ? PLAYS_LATER + shows : PLAYS)
                         : BURIED + (r.reach >> card & 1) + shows;
    if (table->size == 1) continue;
    if (at) on_top[s->talon[at - 1]] = status[card];
    spot[card] = at == s->left - 1 ? 19 : 7 + at % 3 * 4 + MIN(gone, 3);
    deals[card] = 1 + at / 3, hopes[card] = 1 + MIN(hoped, 3);
    gone += plays;
    hoped += !plays && r.reach >> card & 1 && outs[card / 2];
  }
  for (int ace = 0; ace < 4; ace++)
    for (int card = ace, unseen = 0, stuck = 0, below = 0; card < 52; card = (card + 4) ^ 2) {
      barrier[card] = MIN(unseen, 3) * 3 + MIN(stuck, 2);
      distance[card] = MIN(below, 5) * 2 + (r.home >> card & 1);
      unseen += status[card] == DOWN;
      stuck += status[card] == BURIED || status[card] == COVERING;
      below += status[card] > CAN_RETURN;
    }
  Cards free = places(s->up, s->up & ~s->bases) | (Cards)MIN(spaces, 2) * 5 << 48;
  Cards ready = with_twins(r.reach | (r.parents & s->home));
  uint8_t supply[26], demand[26] = {0};
  for (int kind = 25; kind >= 0; kind--) {
    int above = 2 * kind + 4, copies = hidden >> above & 3;
    if (free >> 2 * kind & 3) supply[kind] = 0;
    else if (kind >= 24) supply[kind] = 1;
    else if (supply[kind + 2] == 10 || ready >> above & 1) supply[kind] = supply[kind + 2];
    else if (!copies) supply[kind] = 10;
    else supply[kind] = MIN(supply[kind + 2] + 6 - 2 * copies, 8 + supply[kind + 2] % 2);
  }
  for (int kind = 2; kind < 26; kind++) {
    Cards children = 3ull << (2 * kind - 4);
    int sum = children & ~(s->up | s->home) ? demand[kind - 2] : 0;
    EACH(card, children & s->bases & ~r.moved) sum += table->depth[card] + 1;
    demand[kind] = MIN(sum, 9);
  }
  f->count = 0;
  EACH(each, DECK & ~s->home) {
    int card = each, pair = card & ~1;
    uint8_t *to = f->cards[f->count++];
    *to++ = OWN + status[card], *to++ = TWIN + status[card ^ 1];
    *to++ = PARENT + status[pair + 4], *to++ = PARENT + status[pair + 5];
    *to++ = CHILD + status[pair - 4], *to++ = CHILD + status[pair - 3];
    *to++ = LOWER + status[(card ^ 2) - 4], *to++ = ON_TOP + on_top[card];
    *to++ = RANK + card / 4;
    *to++ = BARRIER + barrier[card], *to++ = TWIN_BARRIER + barrier[card ^ 1];
    *to++ = DISTANCE + distance[card];
    *to++ = PLACES + (free >> pair & 3) * 3 + (free << 4 >> pair & 3);
    *to++ = SPOT + spot[card], *to++ = ROUND + r.round[card], *to++ = DEALS + deals[card];
    *to++ = OUTS + outs[card / 2], *to++ = HOPES + hopes[card];
    *to++ = SUPPLY + supply[card / 2], *to++ = DEMAND + (demand[card / 2] + 1) / 2;
  }
  f->table[0] = DOWN_COUNT + (down < 4 ? down - 1 : down / 2 + 1);
  f->table[1] = TALON_SIZE + (s->left + 2) / 3;
  f->table[2] = DEPTH + table->depth[turn->base] - 1;
  f->table[3] = SPACES + MIN(spaces, 2);
}
