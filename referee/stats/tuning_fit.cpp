// The one file that includes Eigen, which is slow to compile.
#include "stats/tuning_fit.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "game/random.hpp"
#include "stats/kill_margin.hpp"

namespace beamref {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

constexpr int terms = StrengthSurface::curve_terms;
constexpr int sizes = effect_sizes.size();

// How far a curve may stray from its shape, as a share of its size.
constexpr double freedom = 0.085;
// The expected square of the correlations between one parameter and all others.
constexpr double coupling = 0.22;
// A case counts half if its bots are this far below the best, where a sum of curves is no longer true.
constexpr double trusted_fall = 660 / elo_per_logit;
// Margins are less noisy than results, but only results count in the end. After this many cases for each
// parameter, the two weigh the same.
constexpr double margins_half_life = 1000;

Eigen::Map<const Vector> as_vector(const std::vector<double>& numbers) {
  return {numbers.data(), std::ssize(numbers)};
}

std::vector<double> as_numbers(const Vector& vector) { return {vector.begin(), vector.end()}; }

// Every other form of a product or a solution would be compiled anew.
Matrix times(const Matrix& left, const Matrix& right) { return left * right; }

Matrix inverse(const Matrix& matrix) {
  return matrix.llt().solve(Matrix(Matrix::Identity(matrix.rows(), matrix.rows())));
}

// A Gaussian function of weights w: exp(pull·w - w·precision·w / 2).
struct Evidence {
  Matrix precision;
  Vector pull;
};

// The belief about one curve's weights: a mixture of Gaussians, one for each shape at each size.
class CurveBelief {
 public:
  CurveBelief(const Ruler& ruler, int parameters) : levels_(ruler.levels()), basis_(terms, levels_.size()) {
    for (int i = 0; i < basis_.cols(); ++i)
      ruler.write_terms(ruler.position(levels_[i]), {&basis_(0, i), terms});
    const PeakShapes shapes = peak_shapes(ruler.dimension(), levels_, parameters);
    const auto count = std::ssize(shapes.chances) / sizes;
    const Matrix centred = basis_.colwise() - Vector(basis_.rowwise().mean());
    Matrix gram = times(centred, centred.transpose());
    // With fewer levels than terms, this picks the smoothest fit.
    for (int term = 0; term < terms; ++term) gram(term, term) += 1e-5 * std::pow(4, term);
    shapes_ = times(times(inverse(gram), centred), Matrix::Map(shapes.heights.data(), basis_.cols(), count));
    log_priors_ = Matrix::Map(shapes.chances.data(), count, sizes);
    for (auto column : log_priors_.colwise()) column = (column / column.sum()).array().log();
  }

  const std::vector<double>& levels() const { return levels_; }

  // Replaces the belief with the prior times `evidence`, and returns its mean.
  Vector update(const Evidence& evidence, const SizeChances& size_priors) {
    chances_ = log_priors_;
    for (int size = 0; size < sizes; ++size) {
      const double scale = effect_sizes[size] / elo_per_logit;
      const Vector stiffness = (Vector::LinSpaced(terms, 1, terms) / (scale * freedom)).array().square();
      Matrix precision = evidence.precision;
      precision.diagonal() += stiffness;
      covariances_[size] = inverse(precision);
      const Matrix held = scale * stiffness.asDiagonal() * shapes_;
      const Matrix pulls = held.colwise() + evidence.pull;
      means_[size] = times(covariances_[size], pulls);
      const double log_volume =
          stiffness.array().log().sum() / 2 - precision.llt().matrixLLT().diagonal().array().log().sum();
      chances_.col(size) += (means_[size].cwiseProduct(pulls) - scale * held.cwiseProduct(shapes_))
                                .colwise()
                                .sum()
                                .transpose() /
                            2;
      chances_.col(size).array() += log_volume + std::log(size_priors[size] + 1e-12);
    }
    chances_ = (chances_.array() - chances_.maxCoeff()).max(-50).exp();
    chances_ /= chances_.sum();
    mean_ = Vector::Zero(terms);
    for (int size = 0; size < sizes; ++size) mean_ += times(means_[size], chances_.col(size));
    return mean_;
  }

  // The Gaussian with the belief's mean and covariance.
  Evidence as_gaussian() const {
    Matrix covariance = -times(mean_, mean_.transpose());
    for (int size = 0; size < sizes; ++size) {
      covariance += chances_.col(size).sum() * covariances_[size] +
                    times(means_[size] * chances_.col(size).asDiagonal(), means_[size].transpose());
    }
    const Matrix precision = inverse(covariance);
    return {precision, times(precision, mean_)};
  }

  // `strength` is the mean curve. Its errors, and where its peak may be, come from drawing curves.
  Curve describe(const std::vector<double>& strength) const {
    constexpr int draws = 200;
    Eigen::Index best = 0;
    const Vector falls = as_vector(strength).array() - as_vector(strength).maxCoeff(&best);
    const Matrix errors =
        times((basis_.colwise() - Vector(basis_.col(best))).transpose(), draw_errors(draws));
    Curve curve{levels_, as_numbers(falls), as_numbers(errors.rowwise().norm() / std::sqrt(draws)),
                std::vector<double>(levels_.size())};
    for (const auto& error : errors.colwise()) {
      Eigen::Index peak = 0;
      Vector(error + falls).maxCoeff(&peak);
      curve.peak_chances[peak] += 1.0 / draws;
    }
    for (int size = 0; size < sizes; ++size) curve.size_chances[size] = chances_.col(size).sum();
    return curve;
  }

 private:
  // Weights less their mean, from evenly spaced places in the mixture.
  Matrix draw_errors(int draws) const {
    Random random(1);
    const auto nearly_normal = [&] {
      return 2 * (random.fraction() + random.fraction() + random.fraction()) - 3;
    };
    std::array<Matrix, sizes> roots;
    for (int size = 0; size < sizes; ++size) roots[size] = covariances_[size].llt().matrixL();
    Matrix errors(terms, draws);
    double passed = chances_(0);
    for (int draw = 0, part = 0; draw < draws; ++draw) {
      while (passed < (draw + 0.5) / draws) passed += chances_(++part);
      const auto size = part / chances_.rows();
      errors.col(draw) = means_[size].col(part % chances_.rows()) - mean_;
      for (int term = 0; term < terms; ++term) errors.col(draw) += nearly_normal() * roots[size].col(term);
    }
    return errors;
  }

  std::vector<double> levels_;
  Matrix basis_;       // term by level
  Matrix shapes_;      // term by shape
  Matrix log_priors_;  // shape by size, given the size
  Matrix chances_;     // shape by size
  std::array<Matrix, sizes> means_;
  std::array<Matrix, sizes> covariances_;
  Vector mean_;
};

// Of the model's weights, with the likelihood linearised at what `previous` predicts. Sets the dispersion.
Evidence weigh_trials(const TuningModel& previous, std::span<const Trial> trials, TuningModel& model) {
  constexpr std::size_t chunk = 256;
  const StrengthSurface& old = previous.surface;
  const auto count = std::ssize(model.surface.weights);
  const double top = old.at(previous.best);
  const double margin_share = 1 / (1 + trials.size() / (margins_half_life * old.rulers.size()));
  Evidence evidence{Matrix::Zero(count, count), Vector::Zero(count)};
  // As if eight cases of the usual noise had been played already.
  double squared_errors = 0.75;
  double coin_variance = 2;
  // Most of the tuner's time goes on this product, which single precision halves.
  Eigen::MatrixXf rows(count, chunk);
  Eigen::MatrixXf gram(count, count);
  std::vector<double> contrast(count);
  for (std::size_t done = 0; done < trials.size(); done += chunk) {
    int row = 0;
    for (const Trial& trial : trials.subspan(done, std::min(chunk, trials.size() - done))) {
      model.surface.write_contrast(trial, contrast);
      const double own = old.at(trial.first);
      const double lead = own - old.at_rival(trial);
      const double share = trial.margin ? margin_share : 0;
      const double score = std::lerp(trial.score, (1 + trial.margin.value_or(0)) / 2, share);
      const double slope = std::lerp(1, margin_per_result, share);
      const double surprise = score - 1 / (1 + std::exp(-slope * lead));
      const double variance = 1 / (2 + 2 * std::cosh(std::clamp(slope * lead, -3.0, 3.0)));
      const double fall = std::max(0.0, top - own + (trial.opponent ? 0 : lead / 2)) / trusted_fall;
      const double trust = 1 / (1 + fall * fall);
      evidence.pull += trust * slope * (variance * slope * lead + surprise) * as_vector(contrast);
      rows.col(row++) = (slope * std::sqrt(trust * variance) * as_vector(contrast)).cast<float>();
      squared_errors += surprise * surprise;
      coin_variance += variance;
    }
    gram.setZero().selfadjointView<Eigen::Lower>().rankUpdate(rows.leftCols(row));
    evidence.precision += gram.cast<double>();
  }
  model.dispersion = std::min(1.0, squared_errors / coin_variance);
  return {Matrix(evidence.precision.selfadjointView<Eigen::Lower>()) / model.dispersion,
          evidence.pull / model.dispersion};
}

// Expectation propagation, of the means alone. A Gaussian stands in for each curve's prior, and is moved
// until the curve's mean is what its true prior makes of the rest of the evidence.
Vector solve(Evidence joint, const TuningModel& previous, std::span<CurveBelief> beliefs) {
  std::vector<Evidence> stand_ins;
  for (int i = 0; i < std::ssize(beliefs); ++i) {
    beliefs[i].update({Matrix::Zero(terms, terms), Vector::Zero(terms)}, previous.curves[i].size_chances);
    const Evidence& stand_in = stand_ins.emplace_back(beliefs[i].as_gaussian());
    joint.precision.block(i * terms, i * terms, terms, terms) += stand_in.precision;
    joint.pull.segment(i * terms, terms) += stand_in.pull;
  }
  const Eigen::LLT<Matrix> factor(joint.precision);
  const Matrix covariance =
      factor.solve(Matrix(Matrix::Identity(joint.pull.size(), terms * std::ssize(beliefs))));
  Vector weights = factor.solve(Matrix(joint.pull));
  for (int pass = 0; pass < 2; ++pass) {
    for (int i = 0; i < std::ssize(beliefs); ++i) {
      const Matrix precision = inverse(covariance.block(i * terms, i * terms, terms, terms));
      const Vector mean = weights.segment(i * terms, terms);
      const Evidence rest{precision - stand_ins[i].precision, times(precision, mean) - stand_ins[i].pull};
      const Vector nudge = times(precision, beliefs[i].update(rest, size_priors(previous, i)) - mean);
      stand_ins[i].pull += nudge;
      weights += times(covariance.middleCols(i * terms, terms), nudge);
    }
  }
  return weights;
}

}  // namespace

TuningModel refit(const TuningModel& previous, std::span<const Dimension> dimensions,
                  std::span<const Trial> trials) {
  const int parameters = std::ssize(dimensions);
  TuningModel model{.surface = lay_out(previous, dimensions, trials), .trials = trials.size()};
  StrengthSurface& surface = model.surface;
  Evidence evidence = weigh_trials(previous, trials, model);

  std::vector<CurveBelief> beliefs;
  std::vector<double> bends;
  for (int i = 0; i < parameters; ++i) {
    beliefs.emplace_back(surface.rulers[i], parameters);
    bends.push_back(expected_bend(previous.curves[i], surface.rulers[i]));
  }
  for (int term = surface.first_pair(); const auto& [one, other] : surface.pairs) {
    evidence.precision(term, term) += (parameters - 1) / (coupling * bends[one] * bends[other]);
    ++term;
  }
  evidence.precision.diagonal().tail(surface.opponents()).array() += 0.1;

  surface.weights = as_numbers(solve(std::move(evidence), previous, beliefs));
  model.best = surface.climb(previous.best);
  for (int i = 0; i < parameters; ++i)
    model.curves.push_back(beliefs[i].describe(surface.slice(model.best, i, beliefs[i].levels())));
  return model;
}

}  // namespace beamref
