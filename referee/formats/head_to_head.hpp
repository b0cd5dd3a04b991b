// What the formats of two bots share: the one with more points wins.
#pragma once

#include "formats/format.hpp"

namespace beamref {

class HeadToHead : public Format {
 public:
  Conclusion conclusion() const override;
  std::string title() const override;
  std::optional<int> leader() const override;
  std::vector<Table> tables() const override { return {tier_table(results()), effort_table(results())}; }

 protected:
  HeadToHead(const Results& results, const FormatTraits& traits);

  const Dealer& dealer() const { return dealer_; }

 private:
  std::int64_t points(int bot) const { return standings()[bot].scores.points(); }

  Dealer dealer_;
};

}  // namespace beamref
