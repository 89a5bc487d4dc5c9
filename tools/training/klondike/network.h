// The network of coach/fair/draws/network.py, with its gradient and its optimiser.
#include <math.h>

#include "features.h"

enum { WIDTH = 32 };
// A weight is a whole number of these, and the sum over the cards is scaled by POOL.
static const float UNIT = 1.0f / 32, POOL = 1.0f / 8;

typedef struct {
  float cards[CARD_ROWS][WIDTH], pooled[WIDTH][WIDTH], table[TABLE_ROWS][WIDTH], out[WIDTH];
} __attribute__((aligned(32))) Weights;
enum { WEIGHTS = sizeof(Weights) / sizeof(float) };
#define FLAT(weights) ((float *)&(weights))
#define LANES for (int i = 0; i < WIDTH; i++)

// Play uses the weights as they will be shipped, rounded, while gradients move the exact ones.
static Weights exact, rounded, gradient, mean, variance;
typedef int16_t Half __attribute__((vector_size(WIDTH)));
static Half card_rows[CARD_ROWS][2];

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }

static void round_weights(void) {
  for (int i = 0; i < WEIGHTS; i++) {
    FLAT(exact)[i] = fmaxf(-127 * UNIT, fminf(127 * UNIT, FLAT(exact)[i]));
    FLAT(rounded)[i] = rintf(FLAT(exact)[i] / UNIT) * UNIT;
  }
  for (int row = 0; row < CARD_ROWS; row++)
    LANES ((int16_t *)card_rows[row])[i] = rounded.cards[row][i] / UNIT;
}

typedef struct {
  Half cards[52][2];
  float pooled[WIDTH], hidden[WIDTH];
} Activations;

// The log-odds of a win.
static float forward(const Features *f, Activations *a) {
  Half sum[2] = {0};
  for (int card = 0; card < f->count; card++) {
    Half low = {0}, high = {0};
#pragma GCC unroll 32
    for (int k = 0; k < CARD_INPUTS; k++)
      low += card_rows[f->cards[card][k]][0], high += card_rows[f->cards[card][k]][1];
    sum[0] += a->cards[card][0] = low & (low > 0);
    sum[1] += a->cards[card][1] = high & (high > 0);
  }
  float hidden[WIDTH] = {0}, out = 0;
  LANES a->pooled[i] = ((int16_t *)sum)[i] * UNIT * POOL;
  for (int k = 0; k < TABLE_INPUTS; k++) LANES hidden[i] += rounded.table[f->table[k]][i];
  for (int k = 0; k < WIDTH; k++) LANES hidden[i] += a->pooled[k] * rounded.pooled[k][i];
  LANES out += (a->hidden[i] = fmaxf(hidden[i], 0)) * rounded.out[i];
  return out;
}

// Adds to the gradient, given the loss's derivative by the log-odds.
static void backward(const Features *f, const Activations *a, float error) {
  float hidden[WIDTH], pooled[WIDTH] = {0};
  LANES gradient.out[i] += error * a->hidden[i];
  LANES hidden[i] = a->hidden[i] > 0 ? error * rounded.out[i] : 0;
  for (int k = 0; k < TABLE_INPUTS; k++) LANES gradient.table[f->table[k]][i] += hidden[i];
  for (int k = 0; k < WIDTH; k++) {
    LANES gradient.pooled[k][i] += a->pooled[k] * hidden[i];
    LANES pooled[k] += rounded.pooled[k][i] * hidden[i] * POOL;
  }
  for (int card = 0; card < f->count; card++) {
    float passed[WIDTH];
    LANES passed[i] = ((int16_t *)a->cards[card])[i] > 0 ? pooled[i] : 0;
    for (int k = 0; k < CARD_INPUTS; k++) {
      float *row = gradient.cards[f->cards[card][k]];
      LANES row[i] += passed[i];
    }
  }
}

// One step of AdamW, which uses the gradient up.
static void descend(float rate) {
  static int step;
  rate *= sqrtf(1 - powf(0.999f, ++step));
  for (int i = 0; i < WEIGHTS; i++) {
    float g = FLAT(gradient)[i];
    float m = FLAT(mean)[i] += 0.1f * (g - FLAT(mean)[i]);
    float v = FLAT(variance)[i] += 0.001f * (g * g - FLAT(variance)[i]);
    FLAT(exact)[i] -= rate * (m / (sqrtf(v) + 1e-4f) + 0.02f * FLAT(exact)[i]);
    FLAT(gradient)[i] = 0;
  }
  round_weights();
}
