#include "log/log_reader.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t read_ahead = 64 << 10;

// Finding the number without parsing the line is what makes the index quick. 0 if it is written another way.
std::int64_t leading_case_number(std::string_view line) {
  constexpr std::string_view start = "{\"case\":";
  std::int64_t number = 0;
  if (line.starts_with(start)) std::from_chars(line.begin() + start.size(), line.end(), number);
  return number;
}

}  // namespace

fs::path log_path_of(const fs::path& run) {
  std::error_code no;
  fs::path log = fs::is_directory(run, no) ? run / log_name : run;
  if (!fs::is_regular_file(log, no)) fail("{} is not a run: there is no file {}", run.string(), log.string());
  return log;
}

fs::path folder_of(const fs::path& run) {
  const fs::path folder = log_path_of(run).parent_path();
  return folder.empty() ? "." : folder;
}

LogReader::LogReader(const fs::path& run, HeaderOnly /*tag*/)
    : path_(log_path_of(run)), file_(open_file(path_, O_RDONLY)), run_(read_header()), codec_(run_) {}

LogReader::LogReader(const fs::path& run) : LogReader(run, HeaderOnly()) { read_on(); }

bool LogReader::was_replaced() const {
  struct stat own {};
  struct stat named {};
  checked(::fstat(file_.get(), &own), "examine the log");
  return ::stat(path_.c_str(), &named) != 0 || named.st_dev != own.st_dev || named.st_ino != own.st_ino ||
         std::cmp_less(own.st_size, whole_length_);
}

// At least `least` bytes unless the file ends first, and if it has to read, `wanted` of them.
std::string_view LogReader::bytes_at(std::uint64_t offset, std::size_t least, std::size_t wanted) {
  if (offset < window_offset_ || offset + least > window_offset_ + window_length_) {
    window_.resize(std::max(window_.size(), wanted));
    const ssize_t count = ::pread(file_.get(), window_.data(), wanted, static_cast<off_t>(offset));
    if (count < 0) fail("cannot read {}: {}", path_.string(), errno_text());
    window_offset_ = offset;
    window_length_ = count;
  }
  return std::string_view(window_.data(), window_length_).substr(offset - window_offset_);
}

LogReader::Line LogReader::line_at(std::uint64_t offset) {
  for (std::size_t least = 1;;) {
    const std::string_view bytes = bytes_at(offset, least, 2 * least + read_ahead);
    const std::string_view text = bytes.substr(0, bytes.find('\n'));
    if (text.size() > max_line_)
      fail_at(offset, "the line is longer than the limit of " + size_text(max_line_));
    if (text.size() < bytes.size() || bytes.size() < least) return {text, text.size() < bytes.size()};
    least = bytes.size() + 1;
  }
}

void LogReader::fail_at(std::uint64_t offset, std::string_view cause) {
  std::int64_t line_number = 1;
  for (std::uint64_t at = 0; at < offset;) {
    const std::string_view bytes = bytes_at(at, 1, read_ahead).substr(0, offset - at);
    if (bytes.empty()) break;
    line_number += std::ranges::count(bytes, '\n');
    at += bytes.size();
  }
  fail("{}:{}: {}", path_.string(), line_number, cause);
}

void LogReader::reject_header(std::string_view cause) { fail_at(0, cause); }

void LogReader::reject_case(std::int64_t number, std::string_view cause) {
  fail_at(find(number)->offset, cause);
}

Run LogReader::read_header() {
  std::string_view text = line_at(0).text;
  whole_length_ = text.size();
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  try {
    Run run = parse_header(text);
    max_line_ = max_log_line(run.settings.max_output);
    return run;
  } catch (const Error& problem) {
    fail_at(0, problem.what());
  }
}

void LogReader::index_new_lines() {
  for (std::uint64_t offset = whole_length_ + 1;;) {
    const auto [text, is_ended] = line_at(offset);
    if (!is_ended) {
      try {
        codec_.parse(text, record_);
      } catch (const Error&) {
        break;
      }
    }
    if (!trimmed(text).empty()) {
      std::int64_t number = leading_case_number(text);
      if (number <= 0 || number > max_cases) number = parse(text, offset).number;
      index_.push_back({offset, static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(number)});
      whole_length_ = offset + text.size();
    }
    if (!is_ended) break;
    offset += text.size() + 1;
  }
}

std::optional<std::int64_t> LogReader::read_on() {
  const std::int64_t known = case_count();
  window_length_ = 0;
  index_new_lines();
  if (case_count() == known) return std::nullopt;
  const std::int64_t lowest =
      std::ranges::min_element(index_.begin() + known, index_.end(), {}, &Entry::number)->number;
  const auto first =
      std::ranges::lower_bound(index_.begin(), index_.begin() + known, lowest, {}, &Entry::number);
  const auto order = [](const Entry& entry) { return std::pair(entry.number, entry.offset); };
  if (!std::ranges::is_sorted(first, index_.end(), {}, order))
    std::ranges::sort(first, index_.end(), {}, order);
  const auto same_case = [](const Entry& one, const Entry& other) { return one.number == other.number; };
  index_.erase(std::unique(first, index_.end(), same_case), index_.end());
  return lowest;
}

std::optional<std::int64_t> LogReader::number_after(std::int64_t number) const {
  if (contains(number + 1)) return number + 1;
  const auto entry = std::ranges::upper_bound(index_, number, {}, &Entry::number);
  return entry == index_.end() ? std::nullopt : std::optional<std::int64_t>(entry->number);
}

const LogReader::Entry* LogReader::find(std::int64_t number) const {
  // With no gap before it, a case is at its own place.
  if (number >= 1 && number <= case_count() && index_[number - 1].number == number)
    return &index_[number - 1];
  const auto entry = std::ranges::lower_bound(index_, number, {}, &Entry::number);
  return entry != index_.end() && entry->number == number ? &*entry : nullptr;
}

const CaseRecord& LogReader::parse(std::string_view text, std::uint64_t offset) {
  try {
    codec_.parse(text, record_);
  } catch (const Error& problem) {
    fail_at(offset, fmt::format("{}. If you delete that line, resume plays its case again", problem.what()));
  }
  return record_;
}

std::string_view LogReader::line(std::int64_t number) {
  const Entry& entry = *find(number);
  // Reading ahead pays only where the log is in order, as it mostly is.
  const bool is_near = entry.offset - window_offset_ + read_ahead < 3 * read_ahead;
  return bytes_at(entry.offset, entry.length, entry.length + (is_near ? read_ahead : 0))
      .substr(0, entry.length);
}

const CaseRecord& LogReader::read(std::int64_t number) { return parse(line(number), find(number)->offset); }

void LogReader::for_each(const std::function<bool(const CaseRecord&)>& visit) {
  for (const Entry& entry : index_) {
    if (!visit(read(entry.number))) return;
  }
}

}  // namespace beamref
