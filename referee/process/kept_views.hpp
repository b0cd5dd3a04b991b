// A keeper's views, one for each program. Making one costs more than a launch, so it is put right and used
// again.
#pragma once

#include <map>

#include "process/view.hpp"

namespace beamref {

struct KeptView {
  View view;
  std::uint64_t bytes = 0;  // when it is as new, counted as scratch files are
  bool is_fresh = false;
};

class KeptViews {
 public:
  explicit KeptViews(const std::string& workspace);
  KeptViews(const KeptViews&) = delete;
  KeptViews& operator=(const KeptViews&) = delete;
  ~KeptViews();

  // Null for a plan without entries. Valid until the next call.
  const KeptView* fresh_view(int program, const ViewPlan& plan);
  // For when the program has ended, so that what it wrote takes no room while others play.
  void tidy();

 private:
  fs::path folder_;
  std::map<int, KeptView> views_;
  KeptView* last_ = nullptr;
  std::uint64_t bytes_ = 0;
};

}  // namespace beamref
