// Takes out of a run what is not the public's: paths, source, and unless asked for, whatever the bots wrote.
// It works on the records, so that nothing which is made from them can give those away.
#pragma once

#include "log/run.hpp"
#include "support/files.hpp"

namespace beamref {

class Redaction {
 public:
  Redaction(const Run& run, const fs::path& run_folder, bool with_output);

  const Run& public_run() const { return run_; }
  CaseRecord public_case(CaseRecord record) const;

 private:
  void hide_paths(std::string& text) const;

  Run run_;
  bool with_output_;
  std::vector<std::string> local_paths_;  // each before those that it lies in
};

}  // namespace beamref
