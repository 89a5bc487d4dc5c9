// Klondike's states, steps and search. It mirrors coach/fair/draws/{cards,states,search}.py,
// which explain them.
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Cards;
#define DECK 0xFFFFFFFFFFFFFull
#define EVEN 0x5555555555555ull
#define LOW_KINDS 0x3333333333333ull
#define ACES 0xFull
#define KINGS (ACES << 48)
#define BIT(card) (1ull << (card))
#define COUNT(cards) __builtin_popcountll(cards)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define EACH(card, cards) \
  for (Cards rest = (cards), card; rest && (card = __builtin_ctzll(rest), 1); rest &= rest - 1)

enum { PILES = 7, MOST_STATES = 1 << 15, MOST_TURNS = 4096 };

typedef struct {
  Cards up, bases, home;
  uint8_t talon[24], left, drawn;
} State;

// A state in which a card is about to turn up, and the base that has left it.
typedef struct {
  State state;
  int base;
} Turn;

// What no step of a search changes.
typedef struct {
  int size;           // Of a draw.
  Cards down;         // The face-down cards of the tableau.
  Cards covering;     // The bases that lie on one.
  uint8_t depth[52];  // How many each lies on.
} Table;

static Cards pair_counts(Cards cards) { return (cards & EVEN) + (cards >> 1 & EVEN); }
static Cards with_twins(Cards cards) { return ((cards | cards >> 1) & EVEN) * 3; }
static Cards other_kinds(Cards cards) { return (cards & LOW_KINDS) << 2 | (cards >> 2 & LOW_KINDS); }
static Cards successors(Cards cards) { return other_kinds(cards) << 4 & DECK; }
static Cards due(Cards home) { return (successors(home) | ACES) & ~home; }
static Cards tops(Cards home) { return home & ~(other_kinds(home) >> 4); }
static Cards places(Cards up, Cards built) { return pair_counts(up >> 4) - pair_counts(built); }

static Cards safe_cards(Cards home) {
  Cards both = (home & home >> 1 & EVEN) * 3, twins = (home & EVEN) << 1 | (home >> 1 & EVEN);
  return (other_kinds(both) << 8 | 0xFF) & (other_kinds(twins) << 12 | 0xFFF);
}

static Cards within_reach(const Table *table, const State *s) {
  Cards cards = s->left ? BIT(s->talon[s->left - 1]) : 0;
  for (int at = table->size - 1; at < s->left; at += table->size) cards |= BIT(s->talon[at]);
  if (s->drawn)
    for (int at = s->drawn - 1; at < s->left; at += table->size) cards |= BIT(s->talon[at]);
  return cards;
}

static void move(const Table *table, State *s, int card, bool goes_home) {
  Cards bit = BIT(card);
  if (!((s->up | s->home) & bit)) {
    int at = (uint8_t *)memchr(s->talon, card, s->left) - s->talon;
    memmove(s->talon + at, s->talon + at + 1, --s->left - at);
    s->drawn = at % table->size && at < s->left ? at : 0;
  }
  s->bases &= ~bit;
  if (goes_home) {
    s->up &= ~bit, s->home |= bit;
  } else {
    s->up |= bit, s->home &= ~bit, s->bases |= bit & KINGS;
  }
}

static Cards uncovered(const State *s) {
  return s->up & (with_twins(places(s->up, s->up & ~s->bases)) << 4 | ACES);
}

// Sends home the safe cards that turn nothing up.
static void settle(const Table *table, State *s) {
  for (;;) {
    Cards free = uncovered(s) & ~(table->covering & s->bases);
    if (table->size == 1) free |= ~(s->up | table->down);
    Cards cards = due(s->home) & safe_cards(s->home) & free;
    if (!cards) return;
    move(table, s, __builtin_ctzll(cards), true);
  }
}

// The cards that are worth sending home, and those that are worth building.
typedef struct {
  Cards home, build;
} Steps;

static Steps steps(const Table *table, const State *s) {
  Cards fits = with_twins(places(s->up, s->up & ~s->bases));
  Cards free = s->up & (fits << 4 | ACES), next = due(s->home), is_safe = safe_cards(s->home);
  Cards forced = next & free & is_safe;
  if (forced) return (Steps){forced & -forced, 0};
  bool space = COUNT(s->bases) < PILES;
  if (space) fits |= KINGS;
  Cards reach = within_reach(table, s), outside = DECK & ~(s->up | table->down);
  Cards stuck = (s->bases | (table->size > 1 ? reach : 0)) & ~fits;
  Cards wanted = with_twins(stuck << 4 | (next & s->up & ~free)) & outside;
  for (Cards fresh = wanted; fresh; wanted |= fresh)
    fresh = (with_twins(fresh & ~fits) << 4 | (successors(fresh & s->home) & s->home)) & outside & ~wanted;
  Cards build = (table->size > 1 ? reach : reach & wanted) | (tops(s->home) & ~is_safe & wanted);
  build |= s->bases & table->covering;
  if (!space && KINGS & (outside | table->covering)) build |= s->bases & ~KINGS;
  return (Steps){next & (free | reach), build & fits};
}

// The states of one search, and a hash table of them that a new stamp empties.
static State states[MOST_STATES];
static int state_count;
static struct {
  uint32_t stamp, index;
} slots[2 * MOST_STATES];
static uint32_t stamp, slot_mask;

static void forget_states(int budget) {
  state_count = 0, stamp++;
  slot_mask = budget > 1000 ? 2 * MOST_STATES - 1 : 16383;
}

static int state_index(const State *s) {
  uint64_t hash = s->up * 0x9E3779B97F4A7C15 + s->home * 0xC2B2AE3D27D4EB4F +
                  (s->bases + s->drawn) * 0xD6E8FEB86659FD93;
  for (uint32_t at = hash >> 48 & slot_mask;; at = (at + 1) & slot_mask) {
    if (slots[at].stamp != stamp) {
      slots[at].stamp = stamp, states[state_count] = *s;
      return slots[at].index = state_count++;
    }
    const State *t = &states[slots[at].index];
    if (t->up == s->up && t->home == s->home && t->bases == s->bases && t->drawn == s->drawn)
      return slots[at].index;
  }
}

static State after(const Table *table, State s, int card, bool goes_home) {
  move(table, &s, card, goes_home);
  settle(table, &s);
  return s;
}

// Breadth-first search for the ways to turn a card, without those that a shorter one includes.
static int find_turns(const Table *table, State root, int budget, int most, Turn *turns) {
  static Steps earlier[MOST_STATES];
  int count = 0;
  forget_states(most);
  settle(table, &root);
  earlier[state_index(&root)] = (Steps){0, 0};
  for (int at = 0; at < state_count && state_count <= (count ? budget : most);) {
    for (int end = state_count; at < end; at++) {
      Steps all = steps(table, &states[at]);
      Cards turning = table->covering & states[at].bases;
      for (int home = 0; home < 2; home++) EACH(card, home ? all.home : all.build) {
        if (turning & BIT(card)) {
          if (!((home ? earlier[at].home : earlier[at].build) & BIT(card)) && count < MOST_TURNS)
            turns[count++] = (Turn){after(table, states[at], card, home), card};
        } else if (state_count < MOST_STATES) {
          State child = after(table, states[at], card, home);
          int known = state_count, index = state_index(&child);
          if (index == known) earlier[index] = (Steps){0, 0};
          if (index >= end) earlier[index].home |= all.home, earlier[index].build |= all.build;
        }
      }
    }
  }
  return count;
}

// Depth-first search for a win once every card is face up: it is enough to use up the talon.
static bool clears(const Table *table, State s, int budget) {
  int known = state_count;
  if (s.left < 2 || table->size == 1) return true;
  if (known > budget || state_index(&s) < known) return false;
  Steps all = steps(table, &s);
  for (int home = 1; home >= 0; home--)
    EACH(card, home ? all.home : all.build)
      if (clears(table, after(table, s, card, home), budget)) return true;
  return false;
}
