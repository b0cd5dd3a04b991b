// Reads run.jsonl, also while it is being written. Only an index of its cases is kept in memory.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "log/log_lines.hpp"
#include "support/files.hpp"

namespace beamref {

inline constexpr const char* log_name = "run.jsonl";
inline constexpr const char* page_name = "report.html";

// A run may be named by its folder or by its log.
fs::path log_path_of(const fs::path& run);
fs::path folder_of(const fs::path& run);

class LogReader {
 public:
  explicit LogReader(const fs::path& run);
  // Without reading the cases.
  static Run header_of(const fs::path& run) { return LogReader(run, HeaderOnly()).run_; }

  // Takes in the cases that have been appended since, and returns the lowest of their numbers.
  std::optional<std::int64_t> read_on();
  // The path now names another file, or this one has been cut.
  bool was_replaced() const;

  const fs::path& path() const { return path_; }
  const Run& run() const { return run_; }
  std::int64_t case_count() const { return std::ssize(index_); }
  bool contains(std::int64_t number) const { return find(number) != nullptr; }
  // The highest that it contains, or 0.
  std::int64_t last_number() const { return index_.empty() ? 0 : index_.back().number; }
  std::optional<std::int64_t> number_after(std::int64_t number) const;

  // These need a case that the log contains, and what they return is valid until the next read.
  const CaseRecord& read(std::int64_t number);
  std::string_view line(std::int64_t number);

  // In order of number, until `visit` returns false.
  void for_each(const std::function<bool(const CaseRecord&)>& visit);

  // Where the last whole record ends, before its newline. What follows was cut off in the writing.
  std::uint64_t whole_length() const { return whole_length_; }

  // These fail with the file, the line and the cause.
  [[noreturn]] void reject_header(std::string_view cause);
  [[noreturn]] void reject_case(std::int64_t number, std::string_view cause);

 private:
  struct Entry {
    std::uint64_t offset;
    std::uint32_t length;
    std::uint32_t number;
  };

  struct Line {
    std::string_view text;
    bool is_ended;
  };

  struct HeaderOnly {};

  LogReader(const fs::path& run, HeaderOnly /*tag*/);

  Run read_header();
  void index_new_lines();
  Line line_at(std::uint64_t offset);
  std::string_view bytes_at(std::uint64_t offset, std::size_t least, std::size_t wanted);
  const Entry* find(std::int64_t number) const;
  const CaseRecord& parse(std::string_view text, std::uint64_t offset);
  [[noreturn]] void fail_at(std::uint64_t offset, std::string_view cause);

  fs::path path_;
  Descriptor file_;
  std::vector<char> window_;
  std::uint64_t window_offset_ = 0;
  std::size_t window_length_ = 0;
  std::uint64_t whole_length_ = 0;
  std::size_t max_line_ = max_log_line(usual_max_output);
  Run run_;
  CaseCodec codec_;
  CaseRecord record_;
  std::deque<Entry> index_;
};

}  // namespace beamref
