// The lines of run.jsonl. docs/runs.md describes the format.
#pragma once

#include <memory>

#include "log/case_record.hpp"
#include "log/run.hpp"

namespace beamref {

// Every earlier format is read too.
inline constexpr int log_format = 2;

// Four sides of a game each keep twice `max_output` at most, and JSON may take six bytes for one.
constexpr std::size_t max_log_line(std::uint64_t max_output) { return (4 << 20) + 4 * 2 * 6 * max_output; }

// Lines are written with their newline. Reading throws an Error that names the cause but not the place.
std::string header_line(Run run);
Run parse_header(std::string_view line);

// The first thing that two runs differ in, apart from their shard and where they ran. Empty if they are one
// run.
std::string difference_between(const Run& one, const Run& other);

// Keeps its buffers between cases. One thread may use it at a time.
class CaseCodec {
 public:
  explicit CaseCodec(const Run& run);
  CaseCodec(CaseCodec&&) noexcept;
  ~CaseCodec();

  // Valid until the next call.
  std::string_view line_of(const CaseRecord& record);
  void parse(std::string_view line, CaseRecord& record);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

}  // namespace beamref
