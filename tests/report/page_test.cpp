// What can be seen of the page without a browser. tests/page/ has the rest.
#include <boost/json/parse.hpp>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

constexpr std::size_t megabyte = 1'000'000;

boost::json::value data_of(const std::string& page) {
  const std::size_t start = page.find("{\"run\":");
  return boost::json::parse(page.substr(start, page.find("</script>", start) - start));
}

}  // namespace

TEST_CASE("a set's page has every case and stays under 1 MB, however much its bots write") {
  const Workbench bench;
  const std::string noise(200, '<');
  bench.ok("bot='actor remark:" + noise + " log:" + noise +
           "'; beamref suite \"a=$bot\" \"b=$bot\" --out run");
  const std::string page = bench.read("run/report.html");
  CHECK(page.size() < megabyte);
  CHECK(data_of(page).at("cases").as_array().size() == 14);
  CHECK_LACKS(page, noise);

  const boost::json::value alone = data_of(bench.ok("beamref replay run 14 --html -").out);
  CHECK(text_of(alone.at_pointer("/cases/0/games/0/notes/0/2")) == noise + "\n");
}

TEST_CASE("the page comes from the log alone") {
  const Workbench bench;
  bench.ok("beamref match greedy random --cases 50 --out run");
  CHECK(bench.ok("beamref report run --format html").out == bench.read("run/report.html"));
}

TEST_CASE("a page that cannot be written costs no result") {
  const Workbench bench;
  bench.write("meddler", "#!/bin/sh\nmkdir -p run/report.html/taken\nexec actor\n");
  const Ran ran = bench.ok("beamref match greedy ./meddler --out run --json");
  CHECK_HAS(ran.err, "no page was made: cannot write run/report.html");
  CHECK(ran.json().at("cases") == 1);
  CHECK(bench.cases("run").size() == 1);
  CHECK_LACKS(bench.ok("beamref report run").out, "To watch the games");
}
