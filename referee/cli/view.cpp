#include <spawn.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/play_options.hpp"
#include "report/view/served_runs.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

const Option port_option{"port", value::count(0, 65535),
                         "Listen on this port. With 0, or if the default is taken, on any that is free.",
                         8018};
const Option no_open_option{"no-open", value::flag(), "Only print the address, and start no browser."};

HttpServer listen_as_asked(const Arguments& arguments) {
  try {
    return HttpServer(arguments[port_option]);
  } catch (const Error&) {
    if (arguments.has(port_option)) throw;
    return HttpServer(0);
  }
}

// In a session of its own, so that it outlives Ctrl-C. If there is none, the address has been printed.
void open_in_browser(const std::string& address) {
  const std::array<const char*, 5> words{
      "sh", "-c", R"(${BROWSER:-xdg-open} "$0" </dev/null >/dev/null 2>&1 &)", address.c_str(), nullptr};
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  ::posix_spawn(nullptr, "/bin/sh", nullptr, &attributes, const_cast<char**>(words.data()), environ);
  ::posix_spawnattr_destroy(&attributes);
}

ExitCode view(const Arguments& arguments) {
  ServedRuns runs(arguments.operands().empty() ? "." : arguments.operands().front(), jobs_from(arguments));
  HttpServer server = listen_as_asked(arguments);
  print(fmt::format("Serving at {} until Ctrl-C.\n", server.address()));
  flush_output();
  if (!arguments[no_open_option]) open_in_browser(server.address());
  // A run that is being played comes first.
  std::ignore = ::nice(10);
  server.serve([&](const HttpRequest& request) { return runs.answer(request); });
  return exit_done;
}

}  // namespace

Command view_command() {
  return {.name = "view",
          .operands = "[RUN]",
          .least_operands = 0,
          .most_operands = 1,
          .summary = "Watch runs in the browser, live and with every game.",
          .details =
              "Serves RUN, or else the runs in this folder, to this machine alone. It only reads their logs, "
              "and can be started and stopped at any time.",
          .options = {port_option, no_open_option,
                      jobs_option.with_help("Threads for an analysis (default: the usable cores).")},
          .examples = {"view", "view cup --port 9000 --no-open"},
          .run = view};
}

}  // namespace beamref
