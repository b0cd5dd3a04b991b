#include "stats/ratings.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <map>
#include <numbers>

#include <boost/math/distributions/students_t.hpp>

namespace beamref {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Array = Eigen::ArrayXd;

// Each bot also draws one imaginary case with a bot of strength 0, which keeps 100-0 finite.
constexpr double least_prior_weight = 1;

// A set has one large map and three medium ones, too few to show their own spread. So each tier borrows this
// many maps' worth of the spread of all tiers,
constexpr double borrowed_maps = 3;
// which takes in one imaginary map with this share of the model's spread, lest 14 draws give an interval of
// width 0.
constexpr double imaginary_spread = 0.5;
// A bot that lost on every map shows no spread either. Its interval allows this chance of a map on which all
// draw.
constexpr double chance_of_unseen_map = 0.05;

constexpr double elo_for_unit_strength = 400 / std::numbers::ln10;

double win_chance(double lead) { return 1 / (1 + std::exp(-lead)); }

// Cases between two bots, each counted by its weight.
struct Meeting {
  int first = 0;
  int second = 0;
  double cases = 0;
  double wins = 0;

  double chance(const Vector& strengths) const { return win_chance(strengths[first] - strengths[second]); }

  void add_surprise(const Vector& strengths, double score, Vector& slope) const {
    const double surprise = score - cases * chance(strengths);
    slope[first] += surprise;
    slope[second] -= surprise;
  }

  void add_spread(const Vector& strengths, double factor, Matrix& matrix) const {
    const double expected = chance(strengths);
    const double spread = factor * cases * expected * (1 - expected);
    matrix(first, first) += spread;
    matrix(second, second) += spread;
    matrix(first, second) -= spread;
    matrix(second, first) -= spread;
  }
};

// Sums the cases by pairing, for the bots that have a row.
std::vector<Meeting> meetings_on(std::span<const RatedMap> maps, const std::vector<int>& rows) {
  std::map<std::pair<int, int>, Meeting> sums;
  for (const RatedMap& map : maps) {
    for (const RatedCase& played : map.cases) {
      const int first = rows[played.first];
      const int second = rows[played.second];
      if (first < 0 || second < 0) continue;
      Meeting& sum = sums.try_emplace({first, second}, Meeting{first, second}).first->second;
      sum.cases += map.weight;
      sum.wins += map.weight * played.half_wins / 2;
    }
  }
  std::vector<Meeting> meetings;
  meetings.reserve(sums.size());
  for (const auto& [pairing, sum] : sums) meetings.push_back(sum);
  return meetings;
}

// Newton's method on the log-likelihood, with long steps shortened.
struct Fit {
  Fit(int bots, const std::vector<Meeting>& meetings, double prior_weight) : strengths(Vector::Zero(bots)) {
    for (int round = 0; round < 200; ++round) {
      const Array chances = strengths.unaryExpr(&win_chance);
      Vector slope = prior_weight * (0.5 - chances);
      prior_curvature = prior_weight * chances * (1 - chances);
      Matrix matrix = prior_curvature.asDiagonal();
      for (const Meeting& meeting : meetings) {
        meeting.add_surprise(strengths, meeting.wins, slope);
        meeting.add_spread(strengths, 1, matrix);
      }
      const Vector step = curvature.compute(matrix).solve(slope);
      const double longest = step.cwiseAbs().maxCoeff();
      strengths += step / std::max(1.0, longest / 2);
      if (longest < 1e-6) break;
    }
  }

  Vector strengths;
  Vector prior_curvature;
  Eigen::LDLT<Matrix> curvature;
};

// Pairing the lucky with the lucky stretches the scale. A prior as wide as the field takes that back.
double prior_weight_for(const Vector& strengths) {
  constexpr double spread_of_a_case = 2;  // about its mean weight, less what draws take
  constexpr double least_variance = 0.05;
  const double variance = (strengths.array() - strengths.mean()).square().mean();
  // As in James and Stein's estimate, three bots say nothing of the field's width.
  const double trust = std::max(0.0, 1 - 3.0 / static_cast<double>(strengths.size()));
  // An imaginary draw has the curvature 1/4.
  return least_prior_weight + trust * 4 * spread_of_a_case / (variance + least_variance);
}

// The maps of one weight. A set has a fixed number of them, so only their spread about their own mean is
// chance.
class TierSpread {
 public:
  // `response` turns a change in the likelihood's slope into one in the ratings.
  explicit TierSpread(const Matrix& response)
      : response_(response),
        pull_(Array::Zero(response.rows())),
        squared_pull_(pull_),
        slope_noise_(Matrix::Zero(response.rows(), response.rows())) {}

  void add_map(const std::vector<Meeting>& meetings, const Vector& strengths) {
    Vector slope = Vector::Zero(strengths.size());
    for (const Meeting& meeting : meetings) {
      meeting.add_surprise(strengths, meeting.wins, slope);
      meeting.add_spread(strengths, meeting.cases, slope_noise_);
    }
    const Array pull = (response_ * slope).array();
    pull_ += pull;
    squared_pull_ += pull.square();
    ++maps_;
  }

  double freedom() const { return maps_ - 1; }
  // What these maps would add to each rating's variance, if pairings were independent and never drew.
  Array model_variance() const {
    const Array variance = (response_ * slope_noise_).cwiseProduct(response_).rowwise().sum().array();
    return variance.max(1e-12);
  }
  // What they do add, times `freedom`.
  Array seen_squares() const { return (maps_ * squared_pull_ - pull_.square()).max(0); }

 private:
  const Matrix& response_;
  double maps_ = 0;
  Array pull_;  // of the maps on each rating
  Array squared_pull_;
  Matrix slope_noise_;
};

// Half the width of each interval: a sandwich estimate by map, with Student's t on Satterthwaite's degrees of
// freedom.
Array margins(std::span<const RatedMap> maps, const std::vector<int>& rows, const Fit& fit,
              const Matrix& response) {
  const Eigen::Index bots = fit.strengths.size();
  std::map<double, TierSpread> tiers;
  Vector slope_if_drawn = Vector::Zero(bots);
  double map_count = 0;
  for (const RatedMap& map : maps) {
    const std::vector<Meeting> meetings = meetings_on({&map, 1}, rows);
    if (meetings.empty()) continue;
    tiers.try_emplace(map.weight, response).first->second.add_map(meetings, fit.strengths);
    for (const Meeting& meeting : meetings)
      meeting.add_surprise(fit.strengths, meeting.cases / 2, slope_if_drawn);
    ++map_count;
  }

  Array common_spread = Array::Constant(bots, imaginary_spread);
  double freedom = 1;
  for (const auto& [weight, tier] : tiers) {
    common_spread += tier.seen_squares() / tier.model_variance();
    freedom += tier.freedom();
  }
  common_spread /= freedom;

  Array variance = (response.cwiseAbs2() * fit.prior_curvature).array() +
                   chance_of_unseen_map * ((response * slope_if_drawn).array() / map_count).square();
  Array model_total = Array::Zero(bots);
  Array model_doubt = Array::Zero(bots);
  for (const auto& [weight, tier] : tiers) {
    const Array model = tier.model_variance();
    variance +=
        (tier.seen_squares() + borrowed_maps * common_spread * model) / (tier.freedom() + borrowed_maps);
    model_total += model;
    model_doubt += model.square() / (tier.freedom() + borrowed_maps);
  }
  const auto t_for_95_percent = [](double degrees) {
    return quantile(boost::math::students_t(degrees), 0.975);
  };
  return variance.sqrt() * (model_total.square() / model_doubt).min(freedom).unaryExpr(t_for_95_percent);
}

}  // namespace

std::vector<std::optional<Elo>> rate(std::span<const RatedMap> maps, const std::vector<bool>& counts,
                                     const RatingOptions& options) {
  std::vector<int> rows(counts.size(), -1);
  for (const RatedMap& map : maps) {
    for (const RatedCase& played : map.cases) {
      if (counts[played.first] && counts[played.second]) rows[played.first] = rows[played.second] = 0;
    }
  }
  int bots = 0;
  for (int& row : rows) row = row < 0 ? row : bots++;
  std::vector<std::optional<Elo>> ratings(counts.size());
  if (bots == 0) return ratings;

  const std::vector<Meeting> meetings = meetings_on(maps, rows);
  Fit fit(bots, meetings, least_prior_weight);
  if (options.paired_by_results) fit = Fit(bots, meetings, prior_weight_for(fit.strengths));
  const std::optional<int> anchor = options.anchor;
  Matrix to_elo = Matrix::Identity(bots, bots);
  if (anchor && rows[*anchor] >= 0) {
    to_elo.col(rows[*anchor]).array() -= 1;
  } else {
    to_elo.array() -= 1.0 / bots;
  }
  to_elo *= elo_for_unit_strength;
  const Vector elo = to_elo * fit.strengths;
  const Array margin = margins(maps, rows, fit, fit.curvature.solve(to_elo.transpose()).transpose());
  for (std::size_t bot = 0; bot < rows.size(); ++bot) {
    if (const int row = rows[bot]; row >= 0)
      ratings[bot] = {elo[row], elo[row] - margin[row], elo[row] + margin[row]};
  }
  if (anchor && ratings[*anchor]) ratings[*anchor] = Elo();
  return ratings;
}

}  // namespace beamref
