// Learns the chance of winning Klondike when a card is about to turn up, by self-play.
//
//     train DRAW WEIGHTS SAMPLES
//
// The first stage is TD(lambda). The second also plays out a rival of the chosen turn on the same
// cards, and learns the difference between the two, which is all that a choice depends on.
// The shuffles come from a seeded generator of its own, so none is a numbered deal.
#include <stdio.h>
#include <stdlib.h>

#include "network.h"

typedef struct {
  int games, budget, replays;
  float rate, exploring, pairing;  // The last two are shares of the choices.
} Stage;

static const Stage DRAW_ONE[] = {{600000, 100, 2, 0.003, 0.3, 0}, {200000, 100, 1, 0.001, 0, 0.5}, {0}};
static const Stage DRAW_THREE[] = {{400000, 300, 2, 0.003, 0.3, 0}, {0}};

enum { BATCH = 256, PAIR_BATCH = 96, MEMORY = 1 << 16, PAIR_MEMORY = 1 << 15, MOST_DOWN = 21 };
static const float LAMBDA = 0.5, PAIR_LAMBDA = 0.85, PAIR_WEIGHT = 8, CERTAIN = 0.995;

static uint64_t seed = 1;

static uint32_t random_below(uint32_t limit) {  // SplitMix64.
  uint64_t z = seed += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9, z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return ((z ^ z >> 31) >> 32) * limit >> 32;
}

static float uniform(void) { return random_below(1 << 24) / (float)(1 << 24); }
static int pick(Cards cards) {
  for (int skipped = random_below(COUNT(cards)); skipped; skipped--) cards &= cards - 1;
  return __builtin_ctzll(cards);
}

// The card under each one. Only `turn_up` reads it, so no choice can depend on it.
static uint8_t beneath[52];

// The stock is known, since a player looks through it first.
static State deal(Table *table, int size) {
  State s = {.left = 24};
  *table = (Table){.size = size, .down = DECK};
  for (int at = 0; at < s.left; at++) table->down &= ~BIT(s.talon[at] = pick(table->down));
  for (int pile = 0; pile < PILES; pile++) {
    int card = pick(table->down);
    table->down &= ~BIT(card), table->depth[card] = pile, s.up |= BIT(card);
    if (pile) table->covering |= BIT(card);
  }
  s.bases = s.up;
  Cards left = table->down;
  EACH(base, table->covering)
    for (int card = base, count = table->depth[base]; count; count--)
      card = beneath[card] = pick(left), left &= ~BIT(card);
  return s;
}

static State turn_up(Table *table, Turn turn) {
  int base = turn.base, card = beneath[base];
  table->down &= ~BIT(card), table->covering &= ~BIT(base);
  table->depth[card] = table->depth[base] - 1, table->depth[base] = 0;
  if (table->depth[card]) table->covering |= BIT(card);
  turn.state.up |= BIT(card), turn.state.bases |= BIT(card);
  return turn.state;
}

static bool is_won(const Table *table, State s) {
  forget_states(1000);
  return !table->down && clears(table, s, 1000);
}

// The ways to turn a card, and their log-odds.
typedef struct {
  int count, best;
  Turn turns[MOST_TURNS];
  float odds[MOST_TURNS];
} Choice;

static bool judge(const Table *table, State s, int budget, int most, Choice *c) {
  c->count = table->down ? find_turns(table, s, budget, most, c->turns) : 0, c->best = 0;
  for (int n = 0; n < c->count; n++) {
    Features f;
    Activations a;
    describe(table, &c->turns[n], &f);
    if ((c->odds[n] = forward(&f, &a)) > c->odds[c->best]) c->best = n;
  }
  return c->count;
}

static int best_with_noise(const Choice *c, float noise, int except) {
  int best = 0;
  float highest = -1e9f;
  for (int n = 0; n < c->count; n++) {
    float odds = c->odds[n] + noise * uniform();
    if (n != except && odds > highest) highest = odds, best = n;
  }
  return best;
}

// The lambda-return of playing on from a turn.
static float played_out(Table table, Turn turn, int budget) {
  static Choice c;
  for (float sum = 0, weight = 1;; weight *= PAIR_LAMBDA, turn = c.turns[c.best]) {
    State s = turn_up(&table, turn);
    if (!judge(&table, s, budget, 400, &c)) return sum + weight * is_won(&table, s);
    float chance = sigmoid(c.odds[c.best]);
    if (chance > CERTAIN) return sum + weight * chance;
    sum += weight * (1 - PAIR_LAMBDA) * chance;
  }
}

// The latest turns and pairs of turns, with what their chances or differences should be.
static struct { Features features; float target; } memory[MEMORY];
static struct { Features chosen, rival; float target; } pairs[PAIR_MEMORY];
static long remembered, paired;

static bool play(int size, Stage stage) {
  static Choice c;
  struct { float best, *pair_target; bool greedy; } made[MOST_DOWN];
  Table table;
  State s = deal(&table, size);
  int count = 0;
  for (; judge(&table, s, stage.budget, 1500, &c); count++) {
    int chosen = uniform() < stage.exploring ? best_with_noise(&c, 1, -1) : c.best;
    Features *features = &memory[(remembered + count) % MEMORY].features;
    describe(&table, &c.turns[chosen], features);
    made[count].best = sigmoid(c.odds[c.best]), made[count].greedy = chosen == c.best;
    made[count].pair_target = NULL;
    if (c.count > 1 && c.odds[c.best] < 4.5 && uniform() < stage.pairing) {
      Turn rival = c.turns[best_with_noise(&c, 0.5, chosen)];
      int at = paired++ % PAIR_MEMORY;
      pairs[at].chosen = *features, describe(&table, &rival, &pairs[at].rival);
      pairs[at].target = -played_out(table, rival, stage.budget);
      made[count].pair_target = &pairs[at].target;
    }
    s = turn_up(&table, c.turns[chosen]);
  }
  bool won = is_won(&table, s);
  float target = won, pair_return = won;
  for (int n = count - 1; n >= 0; n--) {
    float best = made[n].best;
    memory[(remembered + n) % MEMORY].target = target;
    if (made[n].pair_target) *made[n].pair_target += pair_return;
    target = best + (made[n].greedy ? LAMBDA * (target - best) : 0);
    pair_return = best + (best > CERTAIN ? 0 : PAIR_LAMBDA * (pair_return - best));
  }
  remembered += count;
  return won;
}

static void learn(float rate) {
  Activations a, b;
  for (int n = 0; n < BATCH; n++) {
    int at = random_below(MIN(remembered, MEMORY));
    float error = sigmoid(forward(&memory[at].features, &a)) - memory[at].target;
    backward(&memory[at].features, &a, error);
  }
  for (int n = 0; n < PAIR_BATCH && paired > 1000; n++) {
    int at = random_below(MIN(paired, PAIR_MEMORY));
    float lead = sigmoid(forward(&pairs[at].chosen, &a)) - sigmoid(forward(&pairs[at].rival, &b));
    float error = PAIR_WEIGHT * (lead - pairs[at].target);
    backward(&pairs[at].chosen, &a, error), backward(&pairs[at].rival, &b, -error);
  }
  descend(rate);
}

static void train(int size, Stage stage) {
  long owed = 0, period = stage.games / 10;
  for (int game = 1, wins = 0; game <= stage.games; game++) {
    long before = remembered;
    wins += play(size, stage);
    for (owed += (remembered - before) * stage.replays; owed >= BATCH; owed -= BATCH)
      learn(stage.rate * (1 - (float)game / stage.games));
    if (game % period == 0) printf("%d games: %.1f%% won\n", game, 100.0 * wins / period), wins = 0;
  }
}

// A line of JSON for each choice of some games, to which a test holds the Python player.
static void write_samples(int size, int games, FILE *file) {
  static Choice c;
  for (Table table; games; games--)
    for (State s = deal(&table, size); judge(&table, s, 100, 100, &c); s = turn_up(&table, c.turns[c.best])) {
      double sum = 0;
      for (int n = 0; n < c.count; n++) sum += c.odds[n];
      fprintf(file, "[%llu,%llu,%llu,\"", 0ull + s.up, 0ull + s.bases, 0ull + s.home);
      for (int at = 0; at < s.left; at++) fprintf(file, "%02x", s.talon[at]);
      fprintf(file, "\",%d,\"", s.drawn);
      EACH(base, s.bases) fprintf(file, "%d", table.depth[base]);
      fprintf(file, "\",%d,%.4f]\n", c.count, sum / c.count);
    }
}

int main(int count, char **words) {
  if (count != 4) return fputs("Usage: train DRAW WEIGHTS SAMPLES\n", stderr), 2;
  int size = atoi(words[1]);
  for (int i = 0; i < WEIGHTS; i++) FLAT(exact)[i] = (uniform() - 0.5f) * 0.3f;
  round_weights();
  for (const Stage *stage = size == 1 ? DRAW_ONE : DRAW_THREE; stage->games; stage++) train(size, *stage);
  FILE *weights = fopen(words[2], "wb"), *samples = fopen(words[3], "w");
  if (!weights || !samples) return perror("Cannot write the results"), 1;
  for (int i = 0; i < WEIGHTS; i++) fputc((int)(FLAT(rounded)[i] / UNIT), weights);
  write_samples(size, 2, samples);
  return fclose(weights) || fclose(samples);
}
