// The value network, and how it learns.
#pragma once
#include <utility>
#include <vector>

#include "features.h"

// Each input has a row of weights, whose lanes feed the rectified units and then the linear terms.
// A linear term counts as much as its gate.
constexpr int UNITS = 26, GATES = 5, LANES = 32;
using Row = std::array<float, LANES>;
using Gates = std::array<float, GATES>;

inline Gates gates_of(const Context& context) {
  return {2, float(context.suits == 1), float(context.suits == 4), (context.deals - 2) / 2.f,
          float(context.deals == 0)};
}

inline void add(Row& __restrict sum, const Row& __restrict row, float times = 1) {
  for (int i = 0; i < LANES; i++) sum[i] += times * row[i];
}

// Half of the units add to the value, and half take from it.
inline float unit_weight(int unit) { return unit < UNITS / 2 ? 0.5 : -0.5; }

// What the network adds to the heuristic's log-odds of a win, from the sum of a position's rows.
inline float correction(const Row& sum, const Gates& gates) {
  float value = 0;
  for (int i = 0; i < UNITS; i++) value += unit_weight(i) * std::max(sum[i], 0.f);
  for (int i = 0; i < GATES; i++) value += gates[i] * sum[UNITS + i];
  return value;
}

inline float sigmoid(float x) { return 1 / (1 + std::exp(-x)); }

// A position at which a plan ended.
struct Example {
  std::vector<uint8_t> of_piles;
  std::vector<std::pair<uint8_t, uint8_t>> of_position;  // An input less `STAGE`, and its size.
  Gates gates;
  float heuristic;  // The heuristic's part of the log-odds.
  float target;

  template <class Visit>
  void each_input(Visit visit) const {
    for (int input : of_piles) visit(input, 1.f);
    for (auto [input, size] : of_position) visit(STAGE + input, size / float(ONE));
  }
};

struct Network {
  std::array<Row, INPUTS> rows{};

  Row sum(const Example& example) const {
    Row sum{};
    example.each_input([&](int input, float size) { add(sum, rows[input], size); });
    return sum;
  }

  float chance(const Example& example) const {
    return sigmoid(example.heuristic + correction(sum(example), example.gates));
  }
};

// Whether an input is the next rank, length or count after the one before it.
inline bool follows(int input) {
  static constexpr int series[][3] = {  // Where they start, how long each is, and how many.
      {BARE + 1, 5, 1},     {LENGTH, 12, 1},     {HEAD, 13, 4},        {BREAK, 7, 2},
      {BURIED, 13, 1},      {KING_OVER, 6, 1},   {SEQUENCE, 7, 1},     {LONG_BURIED, 3, 1},
      {TOP, 13, 1},         {TOP_RUN, 6, 1},     {SHAPE, 5, 6},        {RUNS, 10, 2},
      {TOP_SEQUENCE, 4, 3}, {KING_BASE, 4, 1},   {OPENINGS, 4, 5},     {TURNING, 6, 1},
      {RUNS_LEFT, 8, 1},    {MISSING, 4, 1},     {OUT_OF_REACH, 7, 1}};
  for (auto [start, length, count] : series)
    if (input >= start && input < start + length * count) return (input - start) % length;
  return false;
}

// Gradient descent on the cross-entropy. The inputs are strongly correlated, so each step is
// multiplied by the inverse of their second moments, as in natural gradient descent. Penalties
// hold each weight near its start, and near those of the neighbouring ranks or counts.
class Learner {
  static constexpr float DAMPING = 0.005;
  using Matrix = std::vector<std::array<float, INPUTS>>;
  Network start, gradient;
  Matrix moments = Matrix(INPUTS), inverse = Matrix(INPUTS);
  int seen = 0, measured = 0;

 public:
  Network network;

  explicit Learner(const Network& first) : start(first), network(first) {}

  // Adds to the second moments.
  void measure(const Example& example) {
    std::array<float, INPUTS> inputs{};
    example.each_input([&](int input, float size) { inputs[input] += size; });
    for (int i = 0; i < INPUTS; i++)
      if (inputs[i])
        for (int j = 0; j < INPUTS; j++) moments[i][j] += inputs[i] * inputs[j];
    measured++;
  }

  // Inverts them, with the penalties' curvature, by Gauss-Jordan elimination.
  void invert(float smoothing) {
    std::vector<std::array<double, INPUTS>> m(INPUTS);
    for (int i = 0; i < INPUTS; i++)
      for (int j = 0; j < INPUTS; j++) m[i][j] = moments[i][j] / measured + DAMPING * (i == j);
    for (int i = 1; i < INPUTS; i++)
      if (follows(i))
        for (int a : {i - 1, i})
          for (int b : {i - 1, i}) m[a][b] += a == b ? smoothing : -smoothing;
    for (int i = 0; i < INPUTS; i++) {
      double pivot = std::exchange(m[i][i], 1);
      for (double& each : m[i]) each /= pivot;
      for (int k = 0; k < INPUTS; k++) {
        if (k == i) continue;
        double factor = std::exchange(m[k][i], 0);
        for (int j = 0; j < INPUTS; j++) m[k][j] -= factor * m[i][j];
      }
    }
    for (int i = 0; i < INPUTS; i++) std::copy(m[i].begin(), m[i].end(), inverse[i].begin());
  }

  // Adds to the next step's gradient.
  void see(const Example& example) {
    Row sum = network.sum(example), slope{};
    float error = sigmoid(example.heuristic + correction(sum, example.gates)) - example.target;
    for (int i = 0; i < UNITS; i++) slope[i] = sum[i] > 0 ? error * unit_weight(i) : 0;
    for (int i = 0; i < GATES; i++) slope[UNITS + i] = error * example.gates[i];
    example.each_input([&](int input, float size) { add(gradient.rows[input], slope, size); });
    seen++;
  }

  void step(float rate, float smoothing) {
    Row before{};
    for (int i = 0; i < INPUTS; i++) {
      Row moved = network.rows[i];
      add(moved, start.rows[i], -1);
      if (i < STAGE || i >= UNSEEN) add(gradient.rows[i], moved, smoothing / 10 * seen);
      Row rise = moved;
      add(rise, std::exchange(before, moved), -1);
      if (!follows(i)) continue;
      add(gradient.rows[i], rise, smoothing * seen);
      add(gradient.rows[i - 1], rise, -smoothing * seen);
    }
    for (int i = 0; i < INPUTS; i++) {
      Row change{};
      for (int j = 0; j < INPUTS; j++) add(change, gradient.rows[j], inverse[i][j]);
      add(network.rows[i], change, -rate / seen);
    }
    gradient = {}, seen = 0;
  }
};
