#include "formats/regression.hpp"

namespace beamref {

bool Regression::add(const CaseRecord& record) {
  new_faults_ += record.first_fault_of(0) != nullptr ? 1 : 0;
  const bool counts = failed_on_faults() || record.first_fault_of(1) == nullptr;
  if (!counts) {
    ++left_out_;
    return false;
  }
  score_ += score_of(record, 0);
  llr_ = test_.llr(score_);
  if (run_.shard.is_whole()) {
    if (llr_ >= llr_bound) verdict_ = Verdict::pass;
    if (llr_ <= -llr_bound || failed_on_faults()) verdict_ = Verdict::fail;
  }

  constexpr std::size_t most_points = 512;
  if (score_.cases() % path_spacing_ == 0) path_.push_back({score_.cases(), llr_});
  if (path_.size() == most_points) {
    path_spacing_ *= 2;
    std::erase_if(path_, [&](const Point& point) { return point.cases % path_spacing_ != 0; });
  }
  return true;
}

std::vector<Regression::Point> Regression::path() const {
  std::vector<Point> points = path_;
  if (score_.cases() % path_spacing_ != 0) points.push_back({score_.cases(), llr_});
  return points;
}

}  // namespace beamref
