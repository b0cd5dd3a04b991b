// Draft::add_folder
#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/draft.hpp"
#include "entry/store/digest.hpp"
#include "entry/unusable_bot.hpp"
#include "support/interrupt.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_project_files = 200'000;
constexpr int deepest_folder = 64;

// As in "beamref match . greedy > result.txt".
bool is_own_output(const fs::path& file) {
  static const std::array<fs::path, 2> outputs = [] {
    std::error_code no;
    return std::array{fs::read_symlink("/proc/self/fd/1", no), fs::read_symlink("/proc/self/fd/2", no)};
  }();
  return file.native() == outputs[0].native() || file.native() == outputs[1].native();
}

class Walker {
 public:
  Walker(const Draft& draft, const Draft::Walk& walk) : draft_(draft), walk_(walk) {}

  // Returns false once there is too much.
  bool add_contents(const std::string& place, const fs::path& folder, int depth) {
    if (interrupt_flag()) throw Interrupted();
    if (depth > deepest_folder) return refuse(fmt::format("folders more than {} deep", deepest_folder));
    folders.push_back(place);
    std::error_code error;
    fs::directory_iterator entries(folder, error);
    if (error && walk_.is_declared) reject("cannot list {}: {}", folder.string(), error.message());
    return std::ranges::all_of(entries, [&](const fs::directory_entry& entry) {
      return add(place + "/" + entry.path().filename().native(), entry, depth);
    });
  }

  std::vector<std::pair<std::string, SourceFile>> files;
  std::vector<std::string> folders;

 private:
  bool refuse(const std::string& what) const {
    if (walk_.is_declared) reject("{} has {}, which is past the limit for a bot", draft_.name, what);
    return false;
  }

  bool add(const std::string& place, const fs::directory_entry& entry, int depth) {
    if (++seen_ > (walk_.is_declared ? most_project_files : most_incidental_files))
      return refuse(fmt::format("more than {} files", most_project_files));
    const bool is_link = entry.is_symlink();
    const bool is_real_folder = !is_link && entry.is_directory();
    if (is_litter(entry, is_real_folder) || (walk_.takes && !walk_.takes(place))) return true;
    const bool may_be_rivals = draft_.around.sandbox && (is_real_folder || !walk_.is_declared);
    if ((is_real_folder && draft_.is_off_limits(entry)) || (may_be_rivals && draft_.is_rivals(place)))
      return true;
    if (is_link) return add_link(place, entry, depth);
    if (is_real_folder) return add_contents(place, entry, depth + 1);
    if (!entry.is_regular_file() || is_own_output(entry)) return true;
    files.emplace_back(place, SourceFile{.source = entry.path()});
    return walk_.is_declared || (bytes_ += entry.file_size()) <= most_incidental_bytes;
  }

  bool add_link(const std::string& place, const fs::path& link, int depth) {
    std::error_code loop;
    const fs::path written = fs::read_symlink(link);
    const fs::path target = fs::weakly_canonical(link.parent_path() / written, loop);
    if (loop) return true;
    if (is_within(target, walk_.boundary)) {
      files.emplace_back(place, SourceFile{FileType::link, target.lexically_relative(link.parent_path())});
    } else if (link.filename().native().starts_with("python") &&
               fs::exists(link.parent_path() / "../pyvenv.cfg")) {
      return true;  // the environment will be given this machine's interpreter
    } else if (draft_.is_allowed(target) && fs::exists(target)) {
      return add(place, fs::directory_entry(target), depth);
    } else if (walk_.is_declared) {
      reject(
          "{} is a link that leads out of the bot's folder. Put the file itself there, or let the bot have "
          "it with --allow",
          link.lexically_relative(walk_.boundary).string());
    }
    return true;
  }

  const Draft& draft_;
  const Draft::Walk& walk_;
  std::size_t seen_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace

bool Draft::add_folder(const fs::path& place, const fs::path& real_folder, const Walk& walk) {
  Walker walker(*this, walk);
  if (files.contains(place) || !walker.add_contents(place, fs::canonical(real_folder), 0)) return false;
  files.insert(std::move_iterator(walker.files.begin()), std::move_iterator(walker.files.end()));
  folders.insert(walker.folders.begin(), walker.folders.end());
  return true;
}

}  // namespace beamref
