// What the network sees of a Spider position. `coach/fair/runs/features.py` gives the same inputs.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

using Card = uint8_t;             // Four times the rank, plus the suit.
using Slots = unsigned __int128;  // A set of the deck's cards, with eight bits for each rank.
constexpr int PILES = 10, KING = 12;

struct Cards {
  int hidden = 0, size = 0;  // With no card face up, the top one has just been turned.
  Card up[88];

  // Adds cards to the top, from which a whole suit then leaves.
  void put(const Card* cards, int count) {
    std::copy_n(cards, count, up + size);
    size += count;
    int run = 1;
    while (run < size && up[size - run - 1] == up[size - run] + 4) run++;
    if (run == 13) size -= 13;
  }
};

// Where each block of inputs starts: first those of a pile, then those of the whole position.
enum {
  BARE = 0, LENGTH = BARE + 6, HEAD = LENGTH + 12, BREAK = HEAD + 52, BURIED = BREAK + 14,
  OFF_SUIT = BURIED + 13, KING_OVER = OFF_SUIT + 6, SEQUENCE = KING_OVER + 6,
  LONG_BURIED = SEQUENCE + 7, TOP = LONG_BURIED + 3, TOP_RUN = TOP + 13, SHAPE = TOP_RUN + 6,
  RUNS = SHAPE + 30, TOP_SEQUENCE = RUNS + 20, KING_BASE = TOP_SEQUENCE + 12,
  STAGE = KING_BASE + 4, UNSEEN = STAGE + 18,
  OPENINGS = UNSEEN + 3, TURNING = OPENINGS + 20, RUNS_LEFT = TURNING + 6, MATCHES = RUNS_LEFT + 8,
  MISSING = MATCHES + 32, OUT_OF_REACH = MISSING + 4, INPUTS = OUT_OF_REACH + 7
};
constexpr int ONE = 16;  // Inputs are whole numbers of sixteenths.

// What a run lies on.
enum { ON_NOTHING, ON_HIDDEN, ON_BREAK, ON_PARENT };
// The sets of cards that a pile offers or needs. The first four go by what a run lies on.
enum {
  NEEDS_NEXT = 4, TOPS, NEXT_TOPS, NEAR_RANKS, TOP_CARDS, HEADS, TAILS, NEAR, VISIBLE, SETS
};
using Sets = std::array<Slots, SETS>;

// What stays the same throughout a search.
struct Context {
  int suits, deals, unseen_count, imbalance, kings, aces;
  Slots unseen, suit_slots[4];

  int variant() const { return suits / 2; }
  Slots slots(Card card) const {
    int width = 8 / suits;
    return Slots((1 << width) - 1) << (card / 4 * 8 + card % 4 * width);
  }
};

inline Slots rank_slots(int rank) { return Slots(255) << 8 * rank; }
inline int count(Slots set) {
  return __builtin_popcountll(uint64_t(set)) + __builtin_popcountll(uint64_t(set >> 64));
}

// Visits a pile's runs from the top. `depth` counts the breaks in rank order above a run.
template <class Visit>
void each_run(const Cards& pile, Visit visit) {
  for (int end = pile.size, depth = 0; end;) {
    int start = end - 1;
    while (start && pile.up[start - 1] == pile.up[start] + 4) start--;
    int base = !start ? (pile.hidden ? ON_HIDDEN : ON_NOTHING)
               : pile.up[start - 1] / 4 == pile.up[start] / 4 + 1 ? ON_PARENT : ON_BREAK;
    visit(start, end, base, depth);
    depth += base != ON_PARENT;
    end = start;
  }
}

// The hand-made heuristic. Lower is better. The network learns to correct the plain cost, so it
// leaves the biases standing: that of the search's order, and that of stopping.
struct Costs {
  int plain, order_bias, stop_bias;
};

inline Costs pile_costs(const Cards& pile) {
  int hidden = pile.hidden, runs = 0, order_bias = 0, stop_bias = 0;
  auto root = [](int count) { return int(std::lround(92 * std::sqrt(count))); };
  if (!pile.size && !hidden) return {-44, 0, 0};
  if (!pile.size)
    return {root(hidden) + 10 * hidden - 85 - 16 * (hidden == 1), -150, 12 * (hidden - 3)};
  int cost = 25 * (hidden + pile.size);
  each_run(pile, [&](int start, int end, int base, int) {
    int square = (end - start) * (end - start);
    runs++;
    cost += (base == ON_PARENT ? 90 : base == ON_BREAK ? 70 : 0) - 16 * square / 5;
    if (base != ON_NOTHING && pile.up[start] / 4 == KING) cost += 38;
    if (base == ON_PARENT) order_bias += runs == 1 ? 145 : 80;
    order_bias -= 45 * (base == ON_BREAK) + square;
    stop_bias += 20 * (base == ON_PARENT) - square / 2;
  });
  cost += hidden ? 25 * (runs - 1) : -54 * (runs == 1);
  return {cost + root(runs + hidden), order_bias, stop_bias};
}

template <class Emit>
void pile_inputs(const Cards& pile, Emit emit) {
  using std::min;
  int hidden = min(pile.hidden, 5), covers = hidden > 0;
  if (!pile.size) return emit(BARE + hidden);
  int runs = 0, sequences = 0, sequence_end = pile.size;
  each_run(pile, [&](int start, int end, int base, int depth) {
    int head = pile.up[start] / 4, length = min(end - start, 12);
    if (!runs++) emit(TOP_RUN + (length - 1) / 2);
    emit(LENGTH + length - 1);
    emit(HEAD + 13 * base + head);
    if (depth && length >= 4) emit(LONG_BURIED + min(depth, 3) - 1);
    if (base == ON_PARENT) return emit(OFF_SUIT + 2 * min(depth, 2) + covers);
    if (base == ON_BREAK) {
      int under = pile.up[start - 1] / 4, rise = head - under;
      emit(BREAK + 7 * covers + (rise >= -4) + (rise >= -2) + (rise >= 0) + (rise >= 1) +
           (rise >= 2) + (rise >= 5));
      emit(BURIED + under);
    }
    if (head == KING && base != ON_NOTHING) emit(KING_OVER + hidden);
    if (head == KING && base == ON_NOTHING) emit(KING_BASE + min(depth, 3));
    if (!depth) emit(TOP_SEQUENCE + 4 * base + min(runs, 4) - 1);
    emit(SEQUENCE + (sequence_end - start - 1) / 2);
    sequence_end = start;
    sequences++;
  });
  emit(TOP + pile.up[pile.size - 1] / 4);
  emit(SHAPE + 5 * hidden + min(sequences, 5) - 1);
  emit(RUNS + 10 * covers + min(runs, 10) - 1);
}

inline Sets pile_sets(const Cards& pile, const Context& context) {
  Sets sets{};
  each_run(pile, [&](int start, int end, int base, int depth) {
    Card head = pile.up[start], tail = pile.up[end - 1];
    Slots parents = head / 4 == KING ? 0 : rank_slots(head / 4 + 1);
    for (int i = start; i < end; i++) {
      sets[VISIBLE] |= context.slots(pile.up[i]);
      if (!depth) sets[NEAR] |= context.slots(pile.up[i]);
      if (!depth) sets[NEAR_RANKS] |= rank_slots(pile.up[i] / 4);
    }
    if (end == pile.size) sets[TOPS] = rank_slots(tail / 4), sets[TOP_CARDS] = context.slots(tail);
    if (depth == 1 && base != ON_PARENT) sets[NEEDS_NEXT] = parents;
    if (depth) return;
    sets[HEADS] |= context.slots(head);
    sets[TAILS] |= context.slots(tail);
    if (base != ON_PARENT || end == pile.size) sets[base] = parents;
    if (base == ON_BREAK) sets[NEXT_TOPS] = rank_slots(pile.up[start - 1] / 4);
  });
  return sets;
}

// The inputs of the whole position, from the union of its piles' sets.
template <class Emit>
void position_inputs(const Context& context, const Sets& sets, int turned, int spaces, int cards,
                     Emit emit) {
  using std::min;
  emit(STAGE + 6 * context.variant() + context.deals, ONE);
  emit(UNSEEN, 2 * context.imbalance);
  emit(UNSEEN + 1, 2 * context.kings);
  emit(UNSEEN + 2, 2 * context.aces);
  emit(OPENINGS + 4 * min(turned, 4) + min(spaces, 3), ONE);
  if (turned) emit(TURNING + context.deals, ONE);
  emit(RUNS_LEFT + std::clamp((cards + PILES * context.deals) / 13, 1, 8) - 1, ONE);

  Slots tops = sets[TOPS], needs = sets[ON_NOTHING] | sets[ON_HIDDEN] | sets[ON_BREAK];
  int input = MATCHES + 16 * (turned > 0);
  for (Slots set : {sets[ON_NOTHING], sets[ON_HIDDEN], sets[ON_BREAK], sets[ON_PARENT],
                    sets[NEEDS_NEXT]})
    emit(input++, count(set & tops));
  emit(input++, count(needs & sets[NEXT_TOPS]));
  emit(input++, count(sets[NEEDS_NEXT] & sets[NEXT_TOPS]));
  emit(input++, count(needs & sets[NEAR_RANKS]) / 2);
  emit(input++, count(tops) / 2);
  emit(input++, count(sets[NEAR_RANKS]) / 4);
  emit(input++, count(sets[HEADS] << 8 & sets[TAILS]) * context.suits / 2);
  for (Slots set : {tops >> 8, sets[TOP_CARDS] >> 8, sets[ON_NOTHING], sets[ON_HIDDEN],
                    sets[ON_BREAK]})
    emit(input++, 64 * count(set & context.unseen) / std::max(context.unseen_count, 1));

  for (int suit = 0; suit < context.suits; suit++) {
    Slots ranks = context.suit_slots[suit];
    emit(MISSING + min(13 - count(sets[VISIBLE] & ranks), 3), ONE);
    emit(OUT_OF_REACH + min(13 - count(sets[NEAR] & ranks), 6), ONE);
  }
}
