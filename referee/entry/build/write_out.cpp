#include "entry/build/write_out.hpp"

#include <elf.h>
#include <fcntl.h>

#include "entry/file_kinds.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// A file past this size is a hard link to its object, so that each build of a bot does not copy its weights.
constexpr std::uint64_t largest_copied_file = 4 << 20;

// A script that has been through Windows has lost its execute bit, and has marks that Linux takes for text.
void mend_text(const fs::path& path, std::string& bytes, mode_t& mode) {
  const bool has_shebang = without_byte_order_mark(bytes).starts_with("#!");
  if (has_shebang || bytes.starts_with(ELFMAG)) mode = 0755;
  if (!has_shebang && !is_build_script(path) && !has_extension(path, {".java"})) return;
  bytes.erase(0, bytes.size() - without_byte_order_mark(bytes).size());
  const std::size_t line_end = bytes.find('\n');
  if (line_end != std::string::npos && line_end > 0 && bytes[line_end - 1] == '\r') std::erase(bytes, '\r');
}

// All else is equally new, so make would take such a file for up to date.
void age_what_may_be_stale(const Project& project, const fs::path& folder) {
  const auto age = [](const fs::path& file) {
    const std::array<timespec, 2> long_ago{{{1, 0}, {1, 0}}};
    std::error_code no;
    if (fs::is_regular_file(fs::symlink_status(file, no)) && fs::hard_link_count(file) == 1)
      ::utimensat(AT_FDCWD, file.c_str(), long_ago.data(), 0);
  };
  for (const FrozenFile& file : project.snapshot.files) {
    if (has_extension(file.path, {".a", ".so", ".jar"})) age(folder / file.path);
    if (!file.has_bytes() || !is_build_script(file.path)) continue;
    const fs::path script = folder / file.path;
    const std::string text = file_start(script, most_scanned_bytes);
    for (const std::string_view line : lines_of(text)) {
      const std::string_view target = trimmed(line.substr(0, line.find(':')));
      if (target.size() < line.size() && !line.starts_with('\t') && stays_inside(target))
        age(script.parent_path() / target);
    }
  }
}

}  // namespace

void write_out(const Cache& cache, const Project& project, const fs::path& folder) {
  fs::create_directories(folder / project.start);
  for (const std::string& empty : project.empty_folders) fs::create_directories(folder / empty);
  fs::path last_parent;
  for (const FrozenFile& file : project.snapshot.files) {
    const fs::path parent = (folder / file.path).parent_path();
    if (std::exchange(last_parent, parent) != parent) fs::create_directories(parent);
  }
  for (const Bundle& bundle : project.snapshot.bundles()) {
    if (interrupt_flag()) throw Interrupted();
    const fs::path object = cache.object(bundle.digest);
    if (const FrozenFile& file = *bundle.members.front(); file.size > largest_copied_file) {
      const fs::path path = folder / file.path;
      const bool is_data = !is_native_program(object) && shebang_of(object).empty();
      if (!is_data || ::link(object.c_str(), path.c_str()) != 0)
        copy_to_new_file(object, path, is_data ? 0644 : 0755);
      continue;
    }
    const std::string all = file_start(object, SIZE_MAX);
    std::size_t offset = 0;
    for (const FrozenFile* file : bundle.members) {
      const fs::path path = folder / file->path;
      std::string bytes = all.substr(std::exchange(offset, offset + file->size), file->size);
      mode_t mode = file->type == FileType::executable ? 0755 : 0644;
      mend_text(path, bytes, mode);
      if (!write_all(create_file(path, mode).get(), bytes))
        fail("cannot write {}: {}", path.string(), errno_text());
    }
  }
  if (!project.build.empty()) age_what_may_be_stale(project, folder);
  for (const FrozenFile& file : project.snapshot.files) {
    std::error_code taken;
    if (file.type == FileType::link) fs::create_symlink(file.content, folder / file.path, taken);
  }
  for (const Project::Dependency& dependency : project.dependencies) {
    fs::create_directories((folder / dependency.place).parent_path());
    fs::create_symlink(dependency.path, folder / dependency.place);
  }
}

}  // namespace beamref
