#include "entry/first_fingerprints.hpp"

#include <algorithm>

#include <boost/crc.hpp>

#include "entry/file_kinds.hpp"
#include "entry/gather/presets.hpp"
#include "entry/words.hpp"

namespace beamref {
namespace {

using Crc = boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true>;  // CRC-64/XZ

constexpr std::int64_t most_bytes_tried = 1 << 30;

Crc with(Crc crc, std::string_view bytes) {
  crc.process_bytes(bytes.data(), bytes.size());
  crc.process_byte(0);
  return crc;
}

Crc crc_of(const std::vector<std::string>& words) {
  Crc crc;
  for (const std::string& word : words) crc = with(crc, word);
  return crc;
}

std::string text_of(const Crc& crc) { return fmt::format("{:016x}", crc.checksum()); }

// That release summed the files that it took for imports, in the order in which it met them. Any choice of
// the bot's files that gives its sum shows that those are unchanged. The likeliest choices come first.
class Search {
 public:
  Search(std::vector<std::string> files, const std::string& sought)
      : files_(std::move(files)), sought_(sought) {}

  bool finds(const Crc& start) {
    for (int liberties = 0; liberties <= std::ssize(files_) && budget_ > 0; ++liberties) {
      if (goes_on_to_it(start, liberties)) return true;
    }
    return false;
  }

 private:
  // Taking another file than the next is one liberty.
  bool goes_on_to_it(const Crc& crc, int liberties) {
    if (text_of(crc) == sought_) return true;
    for (std::size_t next = 0; next < files_.size() && budget_ > 0 && (next == 0 || liberties > 0); ++next) {
      const std::string bytes = std::move(files_[next]);
      files_.erase(files_.begin() + next);
      budget_ -= std::ssize(bytes) + 1024;
      const bool is_found = goes_on_to_it(with(crc, bytes), liberties - (next > 0 ? 1 : 0));
      files_.insert(files_.begin() + next, bytes);
      if (is_found) return true;
    }
    return false;
  }

  std::vector<std::string> files_;
  const std::string& sought_;
  std::int64_t budget_ = most_bytes_tried;
};

}  // namespace

std::string fingerprint_of_built_in(const Spec& spec) {
  std::vector<std::string> words = spec.variables;
  words.insert(words.end(), spec.arguments.begin(), spec.arguments.end());
  words.insert(words.end(), {std::string(spec.built_in->name), std::to_string(spec.built_in->revision)});
  return text_of(crc_of(words));
}

bool has_first_fingerprint(const Draft& draft, const Spec& spec, const fs::path& directory,
                           const std::string& fingerprint) {
  std::vector<std::string> words = spec.arguments;
  std::erase_if(words, [&](const std::string& word) {
    return word.starts_with('/') && is_code_or_model(word) && fs::is_regular_file(word);
  });
  if (spec.kind == Spec::Kind::tool) words.push_back(spec.path.filename());

  std::vector<std::string> places;
  const auto add = [&](const fs::path& place) {
    if (draft.files.contains(place) && std::ranges::count(places, place.native()) == 0)
      places.push_back(place);
  };
  const std::optional<std::size_t> script = script_among(spec, directory);
  add(draft.home /
      (spec.kind == Spec::Kind::tool && script ? fs::path(spec.arguments[*script]) : spec.path).filename());
  for (const auto& [place, file] : draft.files) {
    if (!draft.is_lone && fs::path(place).parent_path() == draft.home && has_usual_name(place) &&
        is_program(file.source))
      add(place);
  }
  std::ranges::for_each(draft.imports, add);
  for (const auto& [place, file] : draft.files) {
    if (is_code_or_model(place) || is_program(file.source)) add(place);
  }
  std::vector<std::string> files(places.size());
  std::ranges::transform(places, files.begin(), [&](const std::string& place) {
    return file_start(draft.files.at(place).source, SIZE_MAX);
  });
  return Search(std::move(files), fingerprint).finds(crc_of(words));
}

}  // namespace beamref
