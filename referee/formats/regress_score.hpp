// A regression test of the expected score. Its samples are cases between NEW and OLD, or pairs against a
// pool.
#pragma once

#include "formats/regress_base.hpp"
#include "stats/sequential_test.hpp"

namespace beamref {

class ScoreRegress : public RegressBase {
 public:
  bool has_stopped() const override;
  std::string title() const override;
  std::optional<int> leader() const override;
  std::vector<std::string> remarks() const override;
  std::optional<Forecast> forecast() const override;
  void add_to_summary(boost::json::object& summary) const override;
  void add_to_page(boost::json::object& data) const override;

 protected:
  ScoreRegress(const Results& results, EloScale scale);

  void add_sample(Tier tier, int grade, bool was_identical);
  Conclusion verdict() const override;

  // What follows NEW's name in the title.
  virtual std::string rivals_text() const = 0;
  // Of NEW or OLD, in the cases that gave samples.
  virtual const TierScores& scores_of(int bot) const = 0;

 private:
  int cases_in_sample() const { return scale_ == EloScale::paired ? 2 : 1; }
  bool is_known_equal() const;
  Decision decision() const;
  // Nothing if the games measure nothing.
  std::optional<Elo> elo() const;
  std::string finding(bool passed) const;
  std::string undecided_sentence() const;
  std::string points_remark() const;

  EloScale scale_;
  SequentialTest test_;
  Score samples_;  // as better, equal or worse
  bool all_identical_ = true;
};

}  // namespace beamref
