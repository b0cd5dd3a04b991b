#include "process/kept_views.hpp"

#include "process/scratch_meter.hpp"
#include "support/error.hpp"
#include "support/folder_walk.hpp"

namespace beamref {
namespace {

constexpr std::uint64_t most_kept_bytes = 64 << 20;

}  // namespace

KeptViews::KeptViews(const std::string& workspace)
    : folder_(fmt::format("{}/views-{}", workspace, ::getpid())) {}

KeptViews::~KeptViews() {
  if (!views_.empty()) remove_folder(folder_);
}

const KeptView* KeptViews::fresh_view(int program, const ViewPlan& plan) {
  last_ = nullptr;
  if (plan.entries.empty()) return nullptr;
  if (!views_.contains(program)) {
    if (bytes_ > most_kept_bytes) {
      remove_contents(folder_);
      views_.clear();
      bytes_ = 0;
    }
    fs::create_directory(folder_);
    KeptView& made =
        views_.emplace(program, KeptView{View(plan, folder_ / std::to_string(program))}).first->second;
    made.view.restore();
    made.is_fresh = true;
    bytes_ += made.bytes = ScratchMeter().measure({&made.view.folder().native(), 1}, {}, UINT64_MAX);
  }
  last_ = &views_.at(program);
  tidy();
  last_->is_fresh = false;
  return last_;
}

void KeptViews::tidy() {
  if (last_ != nullptr && !std::exchange(last_->is_fresh, true)) last_->view.restore();
}

}  // namespace beamref
