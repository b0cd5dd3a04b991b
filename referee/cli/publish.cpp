#include "cli/arguments.hpp"
#include "report/web/site.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option site_option{"out", value::text("DIR"), "The site's folder. An earlier site there is replaced."};
const Option with_output_option{"with-output", value::flag(),
                                "Also show the bots' remarks, faulty replies and standard error."};

ExitCode publish(const Arguments& arguments) {
  const fs::path folder = arguments[site_option];
  if (folder.empty()) fail("say where the site goes, with --out DIR");
  LogReader log(arguments.operands().front());
  const std::int64_t cases = write_site(log, folder, arguments[with_output_option]);
  print(printable(
            fmt::format("Wrote a site of {}, {} the bots' output. Open {}, or copy its folder to a web host.",
                        counted(cases, "case"), arguments[with_output_option] ? "with" : "without",
                        (folder / "index.html").string())) +
        "\n");
  return exit_done;
}

}  // namespace

Command publish_command() {
  return {.name = "publish",
          .operands = "RUN",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Write a static site with a run's results and every game.",
          .details =
              "It works from a folder or on any web host, and holds no bot's output, source or local path.",
          .options = {site_option, with_output_option},
          .examples = {"publish cup --out site"},
          .run = publish};
}

}  // namespace beamref
