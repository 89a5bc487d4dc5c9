// The search of `coach/fair/runs/search.py`, for self-play. It is explained there. This one
// itself splits a run into a space to allow the deal.
#pragma once
#include "network.h"

struct Move {
  uint8_t source, target, cards;
};

// A hash table from 64-bit keys that is emptied in constant time.
template <class Value>
class Table {
  struct Entry {
    uint64_t key;
    uint32_t age;
    Value value;
  };
  std::vector<Entry> entries;
  uint32_t age = 1;
  int bits = 0;

 public:
  void clear(int new_bits) {
    age++, bits = new_bits;
    if (entries.size() < size_t(1) << bits) entries.resize(size_t(1) << bits);
  }
  // The key's value, which is zero if the key is new.
  Value& operator[](uint64_t key) {
    size_t at = key * 0x9E3779B97F4A7C15 >> (64 - bits), last = (size_t(1) << bits) - 1;
    while (entries[at].age == age && entries[at].key != key) at = (at + 1) & last;
    if (entries[at].age != age) entries[at] = {key, age, {}};
    return entries[at].value;
  }
};

// A pile, with all that the search has worked out about it.
struct Pile {
  Cards cards;
  uint64_t hash, lift_hash[13];
  int64_t key;  // The search's order in the high bits, and a hash in the low ones.
  Costs costs;
  int run, top;
  Pile* rest[13];
  bool described;
  Sets sets;
  Row sum;

  Card from_top(int depth) const { return cards.up[cards.size - depth]; }
};
using State = std::array<Pile*, PILES>;

struct Census {
  int turned = 0, spaces = 0, cards = 0, cost = 0, bias = 0, space = -1;

  explicit Census(const State& state) {
    for (int i = PILES; i--;) {
      const Cards& pile = state[i]->cards;
      cards += pile.hidden + pile.size;
      cost += state[i]->costs.plain, bias += state[i]->costs.stop_bias;
      if (!pile.size && pile.hidden) turned++;
      if (!pile.size && !pile.hidden) spaces++, space = i;
    }
  }
};

struct Plan {
  std::vector<Move> moves;
  float score;
  Example end;
};

constexpr float WON = 1e6, LAST_RESORT = 1000;

class Search {
  static constexpr uint64_t BASE = 0x100000001B3F5;
  static constexpr float COST_UNIT = 770, DEAL = 0.15, BEYOND = 0.8, TRUST = 0.85;
  // Like the costs, each reward is a plain part, which the network corrects, and a bias.
  static constexpr float SPACE = 0.16, SPACE_BIAS = 0.1, TURN = 0.08, TURN_BIAS = 0.25;
  static constexpr int OPENING = 4, VALUING = 16;
  struct Node {
    State state;
    int parent;
    Move move;
    int first_turn;
    float heuristic, score;
  };
  struct Child {
    int64_t key;
    Pile* grown;
    int parent;
    Move move;
    bool operator<(const Child& other) const { return key > other.key; }
  };

  std::vector<Pile> piles = std::vector<Pile>(1 << 17);
  size_t used = 0;
  Table<Pile*> known;
  Table<bool> met;
  std::vector<Node> nodes;
  std::vector<Child> frontier;
  uint64_t powers[14];
  const Network* network;
  Context context;

  Pile* intern(const Cards& cards) {
    uint64_t hash = cards.hidden + 1;
    for (int i = 0; i < cards.size; i++) hash = hash * BASE + cards.up[i] + 1;
    Pile*& found = known[hash];
    if (found) return found;
    Pile& pile = *(found = &piles.at(used++));
    pile.cards = cards, pile.hash = hash, pile.described = false;
    pile.top = cards.size ? pile.from_top(1) / 4 : -1;
    pile.run = pile.lift_hash[0] = 0;
    for (int n = 1; n <= cards.size && pile.from_top(n) == pile.from_top(1) + 4 * pile.run; n++) {
      pile.run = n, pile.rest[n] = nullptr;
      pile.lift_hash[n] = pile.lift_hash[n - 1] + (pile.from_top(n) + 1) * powers[n - 1];
    }
    uint64_t mixed = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 32) * 0x94D049BB133111EB;
    pile.costs = pile_costs(cards);
    pile.key = (pile.costs.plain + pile.costs.order_bias) * (int64_t(1) << 44) + (mixed >> 24);
    return &pile;
  }

  Pile* rest_of(Pile* pile, int lifted) {
    if (pile->rest[lifted]) return pile->rest[lifted];
    Cards cards = pile->cards;
    cards.size -= lifted;
    return pile->rest[lifted] = intern(cards);
  }

  Pile* grown(Pile* target, Pile* source, int lifted) {
    uint64_t hash = target->hash * powers[lifted] + source->lift_hash[lifted];
    if (Pile* found = known[hash]) return found;
    Cards cards = target->cards;
    cards.put(source->cards.up + source->cards.size - lifted, lifted);
    return known[hash] = intern(cards);
  }

  template <class Emit>
  void describe(const State& state, const Census& census, Emit emit) {
    Sets sets{};
    for (Pile* pile : state) {
      if (!std::exchange(pile->described, true)) {
        Row sum{};
        pile_inputs(pile->cards, [&](int input) { add(sum, network->rows[input]); });
        pile->sets = pile_sets(pile->cards, context), pile->sum = sum;
      }
      for (int i = 0; i < SETS; i++) sets[i] |= pile->sets[i];
    }
    position_inputs(context, sets, census.turned, census.spaces, census.cards, emit);
  }

  static float plain(const Census& census) {
    return SPACE * census.spaces + TURN * census.turned - census.cost / COST_UNIT;
  }

  static float bias(const Census& census) {
    return SPACE_BIAS * census.spaces + TURN_BIAS * census.turned - census.bias / COST_UNIT;
  }

  // How good it is to end a plan here. One that can't beat `best` may get any lower score.
  float score(const Node& node, const Census& census, float best) {
    if (!census.turned && !context.deals) return census.cards ? node.heuristic - LAST_RESORT : WON;
    float handicap = census.turned ? 0 : DEAL + LAST_RESORT * census.spaces * (census.cards >= PILES);
    if (best > LAST_RESORT / 2 - handicap) return -WON;
    Row sum{};
    describe(node.state, census,
             [&](int input, int size) { add(sum, network->rows[input], size / float(ONE)); });
    for (Pile* pile : node.state) add(sum, pile->sum);
    return node.heuristic + TRUST * correction(sum, gates_of(context)) - handicap;
  }

  // Whether a move from one parent to another joins a suit, or uncovers a card that is of use.
  bool worth_a_shift(const State& state, Pile* source, Pile* target, int n, bool has_space,
                     const unsigned* takers) {
    Pile* rest = rest_of(source, n);
    Card under = rest->from_top(1), onto = target->from_top(1);
    if (onto == source->from_top(n) + 4 && (under != onto || target->run > rest->run)) return true;
    if (n == source->run && (has_space || takers[rest->top + rest->run + 1])) return true;
    return under != onto && std::any_of(state.begin(), state.end(), [&](Pile* pile) {
             return pile != source && pile->run && pile->from_top(pile->run) + 4 == under;
           });
  }

  // Adds a state's new children to the frontier, and says how many moves it tried.
  int expand(int parent, int64_t key, const Census& census) {
    const State& state = nodes[parent].state;
    unsigned takers[15] = {};  // The piles with each top rank, which is counted from 1.
    for (int i = 0; i < PILES; i++) takers[state[i]->top + 1] |= 1 << i;
    int tried = 0;
    auto push = [&](int i, int j, int n) {
      tried++;
      Pile *source = state[i], *target = state[j], *after = grown(target, source, n);
      int64_t child = key - source->key - target->key + rest_of(source, n)->key + after->key;
      if (std::exchange(met[child], true)) return;
      frontier.push_back({child, after, parent, {uint8_t(i), uint8_t(j), uint8_t(n)}});
      std::push_heap(frontier.begin(), frontier.end());
    };
    bool filled = false;
    for (int i = 0; i < PILES; i++) {
      Pile* pile = state[i];
      for (int n = pile->run; n; n--)
        for (unsigned set = takers[pile->top + n + 1]; set; set &= set - 1) {
          int j = __builtin_ctz(set);
          bool shifts = n < pile->cards.size && pile->from_top(n + 1) / 4 == state[j]->top;
          if (!shifts || worth_a_shift(state, pile, state[j], n, census.spaces, takers)) push(i, j, n);
        }
      if (census.spaces && pile->run && pile->run < pile->cards.size + pile->cards.hidden)
        push(i, census.space, pile->run), filled = true;
    }
    if (census.spaces && !filled && context.deals && !census.turned)
      for (int i = 0; i < PILES; i++)
        if (state[i]->run > 1) push(i, census.space, 1);
    return tried;
  }

  Plan plan_to(int end, float score, float beyond) {
    const Node& node = nodes[end];
    Plan plan{{}, score, {{}, {}, gates_of(context), plain(Census(node.state)) + beyond, 0}};
    for (int at = end; at; at = nodes[at].parent) plan.moves.push_back(nodes[at].move);
    std::reverse(plan.moves.begin(), plan.moves.end());
    for (Pile* pile : node.state)
      pile_inputs(pile->cards, [&](int input) { plan.end.of_piles.push_back(input); });
    describe(node.state, Census(node.state), [&](int input, int size) {
      if (size) plan.end.of_position.emplace_back(input - STAGE, size);
    });
    return plan;
  }

 public:
  Search() {
    powers[0] = 1;
    for (int i = 1; i < 14; i++) powers[i] = powers[i - 1] * BASE;
  }

  Plan plan(const Network& weights, const Context& now, const Cards* tableau, int budget) {
    network = &weights, context = now;
    int bits = 34 - __builtin_clz(budget + 200), best = 0;
    used = 0, known.clear(bits), met.clear(bits), frontier.clear(), nodes.assign(1, {});
    int64_t key = 0;
    for (int i = 0; i < PILES; i++) key += (nodes[0].state[i] = intern(tableau[i]))->key;
    met[key] = true;
    float best_score = -WON, best_beyond = 0;
    for (int last = 0;; last++) {
      Node& node = nodes[last];
      Census census(node.state);
      node.heuristic = plain(census) + bias(census);
      int end = node.first_turn = nodes[node.parent].first_turn;
      if (!end) {
        end = last, node.score = score(node, census, best_score);
        if (census.turned) node.first_turn = last;
      }
      float beyond = BEYOND * (node.heuristic - nodes[end].heuristic);
      if (nodes[end].score + beyond > best_score)
        best = end, best_score = nodes[end].score + beyond, best_beyond = beyond;
      budget -= expand(last, key, census) + (census.turned || !context.deals ? OPENING : VALUING);
      if (frontier.empty() || budget < 0 || best_score == WON) break;
      std::pop_heap(frontier.begin(), frontier.end());
      Child child = frontier.back();
      frontier.pop_back();
      State state = nodes[child.parent].state;
      state[child.move.source] = state[child.move.source]->rest[child.move.cards];
      state[child.move.target] = child.grown;
      nodes.push_back({state, child.parent, child.move, 0, 0, 0});
      key = child.key;
    }
    return plan_to(best, best_score, best_beyond);
  }
};
