#include "stats/ratings.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace beamref {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

// Each bot also draws one imaginary case with a bot of strength 0, which keeps 100-0 finite.
constexpr double prior_weight = 1;
constexpr double elo_for_unit_strength = 400 / std::numbers::ln10;

double win_chance(double lead) { return 1 / (1 + std::exp(-lead)); }
double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
Matrix inverse(Matrix matrix) {
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    Vector& pivot_row = matrix[i];
    const double pivot = pivot_row[i];
    pivot_row[i] = 1;
    for (double& entry : pivot_row) entry /= pivot;
    for (Vector& row : matrix) {
      if (&row == &pivot_row) continue;
      const double factor = row[i];
      row[i] = 0;
      for (std::size_t j = 0; j < row.size(); ++j) row[j] -= factor * pivot_row[j];
    }
  }
  return matrix;
}

// The weighted log-likelihood near some strengths.
struct Shape {
  Shape(const Vector& strengths, std::span<const Meeting> meetings)
      : slope(strengths.size()), curvature(strengths.size(), slope), noise(curvature) {
    double spread_without_draws = 0;
    double draws = 0;
    for (const Meeting& meeting : meetings) {
      const double chance = win_chance(strengths[meeting.first] - strengths[meeting.second]);
      const double spread = meeting.score.cases() * chance * (1 - chance);
      const double surprise = meeting.score.wins + 0.5 * meeting.score.draws - meeting.score.cases() * chance;
      slope[meeting.first] += meeting.weight * surprise;
      slope[meeting.second] -= meeting.weight * surprise;
      couple(curvature, meeting, meeting.weight * spread);
      couple(noise, meeting, meeting.weight * meeting.weight * spread);
      spread_without_draws += spread;
      draws += meeting.score.draws;
    }
    const double share_left_by_draws =
        (std::max(0.0, spread_without_draws - draws / 4) + 0.25) / (spread_without_draws + 0.25);
    for (std::size_t bot = 0; bot < strengths.size(); ++bot) {
      for (double& entry : noise[bot]) entry *= share_left_by_draws;
      const double chance = win_chance(strengths[bot]);
      slope[bot] += prior_weight * (0.5 - chance);
      curvature[bot][bot] += prior_weight * chance * (1 - chance);
      noise[bot][bot] += prior_weight * chance * (1 - chance);
    }
  }

  static void couple(Matrix& matrix, const Meeting& meeting, double amount) {
    matrix[meeting.first][meeting.first] += amount;
    matrix[meeting.second][meeting.second] += amount;
    matrix[meeting.first][meeting.second] -= amount;
    matrix[meeting.second][meeting.first] -= amount;
  }

  Vector slope;
  Matrix curvature;
  Matrix noise;  // the covariance of the slope
};

// Newton's method, with long steps shortened.
Vector fit(int bots, std::span<const Meeting> meetings) {
  Vector strengths(bots);
  for (int round = 0; round < 200; ++round) {
    const Shape shape(strengths, meetings);
    Vector steps;
    for (const Vector& row : inverse(shape.curvature)) steps.push_back(dot(row, shape.slope));
    const double longest = std::max(std::ranges::max(steps), -std::ranges::min(steps));
    for (int bot = 0; bot < bots; ++bot) strengths[bot] += steps[bot] / std::max(1.0, longest / 2);
    if (longest < 1e-6) break;
  }
  return strengths;
}

}  // namespace

std::vector<Elo> rate(int bots, std::span<const Meeting> meetings) {
  const Vector strengths = fit(bots, meetings);
  const double mean = std::accumulate(strengths.begin(), strengths.end(), 0.0) / bots;
  // Weights are not counts of cases, so the variance is the sandwich: response * noise * response.
  const Shape shape(strengths, meetings);
  const Matrix response = inverse(shape.curvature);
  Vector mean_response;
  for (const Vector& row : response)
    mean_response.push_back(std::accumulate(row.begin(), row.end(), 0.0) / bots);

  std::vector<Elo> ratings;
  for (int bot = 0; bot < bots; ++bot) {
    Vector centred = response[bot];
    for (int other = 0; other < bots; ++other) centred[other] -= mean_response[other];
    double variance = 0;
    for (int other = 0; other < bots; ++other) variance += centred[other] * dot(shape.noise[other], centred);
    const double elo = (strengths[bot] - mean) * elo_for_unit_strength;
    const double margin = z_for_95_percent * std::sqrt(std::max(variance, 0.0)) * elo_for_unit_strength;
    ratings.push_back({elo, elo - margin, elo + margin});
  }
  return ratings;
}

}  // namespace beamref
