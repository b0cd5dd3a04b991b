// One set between two bots.
#pragma once

#include "formats/head_to_head.hpp"

namespace beamref {

struct SuiteSettings {
  static constexpr std::string_view command = "suite";
  static constexpr std::string_view kind = command;

  void map_fields(FieldMap& /*fields*/) {}
};

class Suite : public HeadToHead {
 public:
  explicit Suite(const Results& results) : HeadToHead(results, {.lists_cases = true}) {}

  std::int64_t most_cases() const override { return dealer().set_size(); }
  NextCase plan(std::int64_t number) const override {
    return dealer().deal_from_set(number, {0, 1}, number - 1);
  }
};

}  // namespace beamref
