#include "entry/store/snapshot.hpp"

#include <fcntl.h>

#include <charconv>
#include <unordered_map>

#include "entry/store/digest.hpp"
#include "entry/unusable_bot.hpp"
#include "support/interrupt.hpp"
#include "support/quantities.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_files_unbundled = 1000;
constexpr std::uint64_t largest_bundled_file = 64 << 10;
constexpr std::uint64_t largest_project = 8ULL << 30;

// The digests of the files that were frozen last time, by their stamps.
class KnownDigests {
 public:
  KnownDigests(const Cache& cache, const std::string& origin)
      : cache_(cache), key_("digests " + origin), old_(cache.recall(key_).value_or("")) {
    for (const std::string_view line : lines_of(old_)) {
      if (line.size() > digest_length)
        known_.emplace(line.substr(digest_length), line.substr(0, digest_length));
    }
  }

  std::string of(const std::string& file, const struct stat& status) {
    const std::string stamp = stamp_of(status);
    const auto known = known_.find(stamp);
    const bool can_trust_stamp = known != known_.end() || has_settled(status);
    std::string digest = known != known_.end() ? std::string(known->second) : digest_of_file(file);
    if (digest.empty()) reject("cannot read {}: {}", file, errno_text());
    if (can_trust_stamp) new_.append(digest).append(stamp) += '\n';
    return digest;
  }

  void save() const {
    if (new_ != old_) cache_.remember(key_, new_);
  }

 private:
  const Cache& cache_;
  std::string key_;
  std::string old_;
  std::string new_;
  std::unordered_map<std::string_view, std::string_view> known_;
};

std::string list_text(const std::vector<FrozenFile>& files) {
  std::string text;
  for (const FrozenFile& file : files) {
    fmt::format_to(std::back_inserter(text), "{0}{1} {2}{3}{4}{3}", static_cast<char>(file.type), file.size,
                   file.path, '\0', file.content);
  }
  return text;
}

}  // namespace

// A bundle ends at a file whose digest starts with 00, so an edit leaves the other bundles as they were.
std::vector<Bundle> Snapshot::bundles() const {
  std::vector<Bundle> all;
  Bundle open;
  const auto close = [&] {
    if (open.members.size() > 1) open.digest = digest_of("bundle " + open.digest);
    if (!open.members.empty()) all.push_back(std::exchange(open, {}));
  };
  for (const FrozenFile& file : files) {
    if (!file.has_bytes()) continue;
    if (files.size() <= most_files_unbundled || file.size > largest_bundled_file) {
      all.push_back({file.content, {&file}});
      continue;
    }
    open.digest += file.content;
    open.members.push_back(&file);
    if (file.content.starts_with("00") || open.members.size() == most_files_unbundled) close();
  }
  close();
  return all;
}

Snapshot freeze(Cache& cache, std::span<const std::pair<std::string, SourceFile>> files,
                const std::string& origin) {
  Snapshot snapshot;
  std::vector<struct stat> statuses(files.size());
  std::uint64_t bytes = 0;
  for (const auto& [path, file] : files) {
    struct stat& status = statuses[snapshot.files.size()];
    FrozenFile& frozen = snapshot.files.emplace_back(FrozenFile{path, file.type});
    if (file.type == FileType::link) frozen.content = file.source;
    if (!frozen.has_bytes()) continue;
    if (::stat(file.source.c_str(), &status) != 0) reject("cannot read {}: {}", file.source, errno_text());
    if ((status.st_mode & S_IXUSR) != 0) frozen.type = FileType::executable;
    bytes += frozen.size = status.st_size;
    if (bytes > largest_project)
      reject("its files pass the limit of {} at {}", size_text(largest_project), path);
  }
  KnownDigests digests(cache, origin);
  for (std::size_t index = 0; index < files.size(); ++index) {
    FrozenFile& frozen = snapshot.files[index];
    if (frozen.has_bytes()) frozen.content = digests.of(files[index].second.source, statuses[index]);
  }
  for (const Bundle& bundle : snapshot.bundles()) {
    if (interrupt_flag()) throw Interrupted();
    if (cache.has_object(bundle.digest)) continue;
    const Descriptor object = create_file(cache.partial_object(), 0600);
    for (const FrozenFile* member : bundle.members) {
      const std::size_t index = member - snapshot.files.data();
      const std::string& source = files[index].second.source;
      copy_bytes(open_file(source, O_RDONLY), object, member->size, cache.root());
      if (stamp_of(fs::path(source)) != stamp_of(statuses[index]))
        fail("{} changed while it was being frozen; try again when it is finished", source);
    }
    cache.add_object(bundle.digest);
  }
  digests.save();
  snapshot.digest = store_text(cache, list_text(snapshot.files));
  return snapshot;
}

std::string store_text(Cache& cache, std::string_view text) {
  std::string digest = digest_of(text);
  if (cache.has_object(digest)) return digest;
  replace_file(cache.partial_object(), text);
  cache.add_object(digest);
  return digest;
}

Snapshot load_snapshot(const Cache& cache, const std::string& digest) {
  Snapshot snapshot{digest};
  const std::string text = file_start(cache.object(digest), SIZE_MAX);
  const std::vector<std::string_view> fields = split_at(text, '\0');
  for (std::size_t field = 0; field + 1 < fields.size(); field += 2) {
    const std::string_view head = fields[field];
    FrozenFile& file = snapshot.files.emplace_back(FrozenFile{.content = std::string(fields[field + 1])});
    file.path = head.substr(head.find(' ') + 1);
    if (head.empty() || !stays_inside(file.path)) fail("the list of frozen files {} is damaged", digest);
    file.type = static_cast<FileType>(head.front());
    std::from_chars(head.begin() + 1, head.end(), file.size);
  }
  return snapshot;
}

}  // namespace beamref
