// A number of cases between two bots.
#pragma once

#include "formats/head_to_head.hpp"

namespace beamref {

struct MatchSettings {
  static constexpr std::string_view command = "match";
  static constexpr std::string_view kind = command;

  Tier tier = Tier::small;
  std::int64_t cases = 1;

  void map_fields(FieldMap& fields) {
    fields.choice("tier", tier, tier_names);
    fields.whole("cases", cases, 1, max_cases);
  }
};

class Match : public HeadToHead {
 public:
  explicit Match(const Results& results) : HeadToHead(results, {.lists_cases = true}) {}

  std::int64_t most_cases() const override { return settings_.cases; }
  NextCase plan(std::int64_t number) const override {
    return dealer().deal(number, {0, 1}, number - 1, settings_.tier);
  }

 private:
  MatchSettings settings_ = format_settings<MatchSettings>(run());
};

}  // namespace beamref
