#include "formats/tier_list.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {

std::vector<Tier> parse_tiers(std::string_view text) {
  if (lower_case(text) == "all") return {all_tiers.begin(), all_tiers.end()};
  std::vector<Tier> tiers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const std::string word = lower_case(trimmed(text.substr(start, end - start)));
    const auto* name = std::ranges::find(tier_names, word);
    if (name == tier_names.end()) {
      fail("'{:.40}' is not one of small, medium, large, nor a list such as small,large, nor all.{}", text,
           did_you_mean(word, {tier_names.begin(), tier_names.end()}));
    }
    tiers.push_back(all_tiers[name - tier_names.begin()]);
    start = end + 1;
  }
  return tiers;
}

std::string tiers_text(const std::vector<Tier>& tiers) {
  std::vector<std::string> names;
  names.reserve(tiers.size());
  for (const Tier tier : tiers) names.emplace_back(rules_of(tier).name);
  return joined(names, ",");
}

}  // namespace beamref
