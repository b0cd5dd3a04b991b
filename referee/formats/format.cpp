#include "formats/format.hpp"

#include "formats/knockout.hpp"
#include "formats/match.hpp"
#include "formats/regress.hpp"
#include "formats/round_robin.hpp"
#include "formats/suite.hpp"
#include "formats/swiss.hpp"
#include "formats/tune/tune.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

struct KnownFormat {
  std::string_view kind;
  std::unique_ptr<Format> (*make)(const Results&);
};

template <typename Kind>
std::unique_ptr<Format> make(const Results& results) {
  return std::make_unique<Kind>(results);
}

constexpr std::array known_formats{
    KnownFormat{MatchSettings::kind, make<Match>},    KnownFormat{SuiteSettings::kind, make<Suite>},
    KnownFormat{RegressSettings::kind, make_regress}, KnownFormat{RoundRobinSettings::kind, make_round_robin},
    KnownFormat{SwissSettings::kind, make_swiss},     KnownFormat{KnockoutSettings::kind, make_knockout},
    KnownFormat{TuneSettings::kind, make_tune},
};

}  // namespace

std::unique_ptr<Format> make_format(const Results& results) {
  const Run& run = results.run;
  const auto* known = std::ranges::find(known_formats, run.kind, &KnownFormat::kind);
  if (known == known_formats.end())
    fail("this version of beamref does not know a run of the kind \"{:.40}\"", run.kind);
  if (run.entrants.size() < 2) fail("a run needs two bots");
  if (run.entrants.size() > max_entrants) fail("a run takes at most {} bots", max_entrants);
  std::unique_ptr<Format> format = known->make(results);
  if (format->most_cases() > max_cases)
    fail("this run would have {} cases; the limit is {}", format->most_cases(), max_cases);
  if (!run.shard.is_whole() && !format->traits().can_be_sharded) {
    fail("a {} run cannot be split with --shard, since its later cases depend on the results of earlier ones",
         run.kind);
  }
  return format;
}

}  // namespace beamref
