// One game of self-play, on a shuffle that has nothing to do with the numbered deals.
#pragma once
#include <random>

#include "search.h"

using Random = std::mt19937_64;

struct Record {
  std::vector<Example> ends;
  bool won;
  float progress;
};

class Game {
  int suits, deals = 5;
  Cards tableau[PILES];
  Card face_down[PILES][6], stock[5][PILES];

  std::vector<Card*> unseen() {
    std::vector<Card*> cards;
    for (int i = 0; i < PILES; i++) {
      for (int j = 0; j < tableau[i].hidden; j++) cards.push_back(&face_down[i][j]);
      for (int j = 0; j < deals; j++) cards.push_back(&stock[j][i]);
    }
    return cards;
  }

  // Turns up whatever is uncovered, and says whether anything was.
  bool turn_up() {
    bool turned = false;
    for (int i = 0; i < PILES; i++)
      if (Cards& pile = tableau[i]; !pile.size && pile.hidden)
        pile.put(&face_down[i][--pile.hidden], 1), turned = true;
    return turned;
  }

  void make(Move move) {
    Cards& source = tableau[move.source];
    source.size -= move.cards;
    tableau[move.target].put(source.up + source.size, move.cards);
  }

  bool deal() {
    int cards = 0, spaces = 0;
    for (Cards& pile : tableau) cards += pile.hidden + pile.size, spaces += !pile.size;
    if (!deals || (spaces && cards >= PILES)) return false;
    deals--;
    for (int i = 0; i < PILES; i++) tableau[i].put(&stock[deals][i], 1);
    turn_up();
    return true;
  }

  // Splits a run into a space, when the search has found no way to allow the deal.
  bool fill_space() {
    auto by_size = [](const Cards& a, const Cards& b) { return a.size < b.size; };
    auto [space, longest] = std::minmax_element(tableau, tableau + PILES, by_size);
    if (!deals || longest->size < 2) return false;
    make({uint8_t(longest - tableau), uint8_t(space - tableau), 1});
    return true;
  }

  // From 0 to 1: how few runs and face-down cards are left.
  float progress() const {
    int left = 0;
    for (const Cards& pile : tableau) {
      left += pile.hidden;
      each_run(pile, [&](int, int, int, int) { left++; });
    }
    return std::max(1 - left / 90.f, 0.f);
  }

  Context context() {
    auto cards = unseen();
    Context context{};
    context.suits = suits, context.deals = deals, context.unseen_count = cards.size();
    int ranks[13] = {}, copies[52] = {}, width = 8 / suits;
    for (Card* each : cards) {
      Card card = *each;
      context.unseen |= Slots(1) << (card / 4 * 8 + card % 4 * width + copies[card]++);
      ranks[card / 4]++;
    }
    for (int rank = 0; rank < 13; rank++) {
      if (rank) context.imbalance += std::max(ranks[rank] - ranks[rank - 1], 0);
      for (int suit = 0; suit < suits; suit++)
        context.suit_slots[suit] |= Slots(1) << (8 * rank + suit * width);
    }
    context.kings = ranks[KING], context.aces = ranks[0];
    return context;
  }

  // Plays a plan, and says whether the game goes on.
  bool follow(const Plan& plan) {
    for (Move move : plan.moves) make(move);
    return turn_up() || deal() || !plan.moves.empty() || fill_space();
  }

 public:
  Game(int suits, Random& random) : suits(suits) {
    for (int i = 0; i < PILES; i++) tableau[i].hidden = i < 4 ? 6 : 5;
    auto cards = unseen();
    for (size_t i = 0; i < cards.size(); i++) {
      *cards[i] = i / 8 * 4 + i % suits;
      std::swap(*cards[i], *cards[random() % (i + 1)]);
    }
    turn_up();
  }

  Record play(Search& search, const Network& network, int budget) {
    Record record;
    for (;;) {
      Plan plan = search.plan(network, context(), tableau, deals ? budget : 2 * budget);
      record.won = plan.score == WON;
      if (!record.won && plan.score > -LAST_RESORT / 2) record.ends.push_back(std::move(plan.end));
      if (record.won || !follow(plan)) break;
    }
    record.progress = progress();
    return record;
  }
};
