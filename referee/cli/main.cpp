#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

void prepare_process() {
  // A closed pipe and a file at its size limit are handled where the write fails.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // A standard stream that is closed would have its number taken by the log or a bot's pipe.
  for (int stream = 0; stream < 3; ++stream) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
  }
}

ExitCode dispatch(std::vector<std::string> words) {
  if (words.empty()) {
    print_to_stderr(overview_help());
    return exit_error;
  }
  if (words.front() == "--version") {
    print("beamref " BEAMREF_VERSION "\n");
    return exit_done;
  }
  const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
    words.erase(std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); }),
                words.end());
    words.resize(std::min<std::size_t>(words.size(), 2));
    words.insert(words.begin(), "help");
  }
  const Command& command = take_command(words);
  return command.run(Arguments(command, words));
}

}  // namespace
}  // namespace beamref

int main(int count, char** words) {
  using namespace beamref;
  prepare_process();
  try {
    const ExitCode code = dispatch({words + 1, words + count});
    flush_output();
    return code;
  } catch (const Interrupted&) {
    return exit_interrupted;
  } catch (const std::exception& problem) {
    print_to_stderr("beamref: " + printable_lines(problem.what()));
    return exit_error;
  }
}
