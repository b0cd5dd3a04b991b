#include "entry/build/machine_faults.hpp"

#include <fcntl.h>

#include "process/machine.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {

// A compiler removes its files when it fails, so a folder that was full has some room again. Only an attempt
// to take room shows a quota.
void rule_out_full_folder(std::string_view complaint, const fs::path& folder) {
  const std::string said = lower_case(complaint);
  const bool blames_room =
      said.find("no space left") != std::string::npos || said.find("quota") != std::string::npos;
  const off_t enough = blames_room ? 1 << 30 : 4 << 20;
  const Descriptor probe(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
  const bool lacks_room =
      (!probe || ::fallocate(probe.get(), 0, 0, enough) != 0) && (errno == ENOSPC || errno == EDQUOT);
  if (!lacks_room && !is_full(folder)) return;
  fail(
      "there is too little room in {} to build a bot. Make room there, or set TMPDIR and BEAMREF_CACHE to "
      "other folders",
      folder.string());
}

}  // namespace beamref
