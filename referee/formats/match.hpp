// A number of cases between two bots.
#pragma once

#include "formats/head_to_head.hpp"
#include "formats/tier_list.hpp"

namespace beamref {

struct MatchSettings {
  static constexpr std::string_view command = "match";
  static constexpr std::string_view kind = command;

  std::vector<Tier> tiers{Tier::small};  // the cases take them in turn
  std::int64_t cases = 1;

  void map_fields(FieldMap& fields) {
    std::string names = tiers_text(tiers);
    fields.text("tier", names);
    tiers = parse_tiers(names);
    fields.whole("cases", cases, 1, max_cases);
  }
};

class Match : public HeadToHead {
 public:
  explicit Match(const Results& results) : HeadToHead(results, {.lists_cases = true}) {}

  std::int64_t most_cases() const override { return settings_.cases; }
  NextCase plan(std::int64_t number) const override {
    return dealer().deal(number, {0, 1}, number - 1, settings_.tiers[(number - 1) % settings_.tiers.size()]);
  }

 private:
  MatchSettings settings_ = format_settings<MatchSettings>(run());
};

}  // namespace beamref
