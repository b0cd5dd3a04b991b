#include "cli/position_files.hpp"

#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {

const Option<std::string> save_option{"save", value::text("FILE"),
                                      "Add the listed positions to this file, for exam --positions."};

void require_file_to_save_in(const Arguments& arguments) {
  if (!arguments.has(save_option)) return;
  const fs::path file = arguments[save_option];
  if (::access(fs::absolute(file).parent_path().c_str(), W_OK) != 0)
    fail("--save {}: {}", file.string(), errno_text());
  save_positions(file, {});
}

void save_if_asked(const Arguments& arguments, const std::vector<Position>& positions) {
  if (!arguments.has(save_option)) return;
  const std::string file = arguments[save_option];
  const int added = save_positions(file, positions);
  print_to_stderr(printable_lines(fmt::format("Added {} to {}.", counted(added, "new position"), file)));
}

}  // namespace beamref
