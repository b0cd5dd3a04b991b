#include "formats/head_to_head.hpp"

#include "support/error.hpp"

namespace beamref {

HeadToHead::HeadToHead(const Results& results, const FormatTraits& traits)
    : Format(results, traits), dealer_(results.run) {
  if (standings().size() != 2) fail("a {} is between two bots", run().command);
}

std::optional<int> HeadToHead::leader() const {
  if (points(0) == points(1)) return std::nullopt;
  return points(0) > points(1) ? 0 : 1;
}

Conclusion HeadToHead::conclusion() const {
  const std::optional<int> winner = leader();
  if (!winner)
    return {Outcome::done, fmt::format("A tie: {} and {} have {} points each.", name(0), name(1), points(0))};
  return {Outcome::done, fmt::format("{} beats {} by {} points to {}.", name(*winner), name(1 - *winner),
                                     points(*winner), points(1 - *winner))};
}

std::string HeadToHead::title() const {
  return fmt::format("{} against {}, {}", name(0), name(1), counted(most_cases(), "case"));
}

}  // namespace beamref
