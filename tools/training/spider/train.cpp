// Learns the weights of Spider's fair player by TD(λ) on self-play, and writes them to a file.
#include <cstdio>
#include <deque>

#include "game.h"

constexpr int ROUNDS = 1400, GAMES = 40, STEPS = 10, BATCH = 512, BUDGET = 1500;
constexpr size_t MOST_KEPT = 1'000'000;
constexpr float LAMBDA = 0.6;
// What a lost game is worth at most. Four suits are won too seldom at first to learn from wins.
constexpr float CONSOLATION = 0.3;

// The units start in pairs that cancel, so the first player is the heuristic alone. Its log-odds
// need an offset for each number of suits and of deals left, which was fitted to its own games.
Network first_network(Random& random) {
  constexpr float offsets[] = {4.9, 6.0, 6.7, 6.9, 7.3, 6.5, 4.9, 6.0, 6.4,
                               6.0, 5.7, 4.5, 6.1, 6.5, 6.0, 5.2, 4.3, 2.8};
  Network network;
  for (Row& row : network.rows)
    for (int i = 0; i < UNITS / 2; i++)
      row[i] = row[i + UNITS / 2] = (int(random() % 2001) - 1000) * 1e-4f;
  for (int i = 0; i < 18; i++) network.rows[STAGE + i][UNITS] = offsets[i] / 2;
  return network;
}

// Each row's used lanes, in 256ths, as little-endian 16-bit integers.
bool write(const Network& network, const char* path) {
  FILE* file = std::fopen(path, "wb");
  if (!file) return false;
  for (const Row& row : network.rows)
    for (int i = 0; i < UNITS + GATES; i++) {
      long weight = std::lround(256 * row[i]);
      std::fputc(weight & 255, file), std::fputc(weight >> 8 & 255, file);
    }
  return !std::fclose(file);
}

// Goes from one value to another over the rounds, by equal ratios.
float schedule(int round, float first, float last) {
  return first * std::pow(last / first, float(round) / ROUNDS);
}

int main(int count, char** arguments) {
  if (count != 2) return std::fputs("Give the path of the weights file.\n", stderr), 2;
  Random random(1);
  Search search;
  Network player = first_network(random);
  Learner learner(player);
  std::deque<Example> examples;
  int played[5] = {}, won[5] = {};
  for (int round = 1; round <= ROUNDS; round++) {
    for (int i = 0; i < GAMES; i++) {
      int suits = i < 1 ? 1 : i < GAMES / 2 ? 2 : 4;
      Record record = Game(suits, random).play(search, player, BUDGET);
      played[suits]++, won[suits] += record.won;
      float target = record.won ? 1 : CONSOLATION * record.progress;
      for (auto end = record.ends.rbegin(); end != record.ends.rend(); end++) {
        end->target = target;
        target = LAMBDA * target + (1 - LAMBDA) * player.chance(*end);
        examples.push_back(std::move(*end));
      }
    }
    // The first rounds' targets soon go out of date, so few of them are kept.
    while (examples.size() > std::min(MOST_KEPT, size_t(20'000 + 700 * round))) examples.pop_front();

    auto any = [&]() -> const Example& { return examples[random() % examples.size()]; };
    float smoothing = schedule(round, 0.006, 0.001);
    for (int i = 0; i < (round == 1 ? 2000 : 20); i++) learner.measure(any());
    if (round % 50 == 1) learner.invert(smoothing);
    for (int step = 0; step < STEPS; step++) {
      for (int i = 0; i < BATCH; i++) learner.see(any());
      learner.step(schedule(round, 0.03, 0.003), smoothing);
    }
    // The player is a running average of the learner, which is noisier.
    for (int i = 0; i < INPUTS; i++) {
      Row change = learner.network.rows[i];
      add(change, player.rows[i], -1);
      add(player.rows[i], change, schedule(round, 0.1, 0.006));
    }

    if (round % 200) continue;
    std::printf("%d games:", round * GAMES);
    for (int suits : {1, 2, 4})
      std::printf(" %.1f%%", 100. * std::exchange(won[suits], 0) / std::exchange(played[suits], 0));
    std::puts(" won in one, two and four suits"), std::fflush(stdout);
    if (!write(player, arguments[1])) return std::perror(arguments[1]), 1;
  }
}
