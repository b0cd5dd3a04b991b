// What round robins, Swiss tournaments and knockouts share: places, ratings, and the reports of them.
#pragma once

#include "formats/format.hpp"
#include "formats/tournament/ranking.hpp"
#include "formats/tournament/tally.hpp"

namespace beamref {

struct TournamentSettings {
  static constexpr std::string_view command = "tournament";

  int rounds = 1;
  std::string anchor;  // the bot that is rated 0. If there is none, the mean is.

  void map_fields(FieldMap& fields) {
    fields.whole("rounds", rounds, 1, max_cases);
    if (fields.has("anchor", !anchor.empty())) fields.text("anchor", anchor);
  }
};

// Fails if the run is not a tournament, or has no such bot.
void anchor_ratings(Run& run, const std::string& bot);
int bot_named(const Run& run, const std::string& name);

class Tournament : public Format {
 public:
  bool add(const CaseRecord& record) override;
  std::string broken_setup() const override;
  std::optional<int> leader() const override;
  std::vector<std::string> remarks() const override;
  void add_to_summary(boost::json::object& summary) const override;
  void add_to_page(boost::json::object& data) const override;

  // Best first.
  std::vector<Placing> placings() const;
  // By bot.
  const std::vector<std::optional<Elo>>& ratings() const;
  const Tally& tally() const { return tally_; }

 protected:
  Tournament(const Results& results, FormatTraits traits);

  // The slot that a case was dealt from.
  virtual std::int64_t slot_of(std::int64_t number) const = 0;
  // The first decides the places, and the rest break ties.
  virtual std::vector<Criterion> criteria() const = 0;

  const Dealer& dealer() const { return dealer_; }
  std::vector<int> all_bots() const;
  // It could not play, or never gave a valid move. Its cases say nothing about the others.
  bool has_forfeited(int bot) const;

  Criterion head_to_head() const;
  Criterion turn_lead() const;
  // `merit` is such as "900 points".
  std::string winner_sentence(const std::function<std::string(int bot)>& merit) const;

  Table standings_table(std::string title) const;
  Table points_by_tier() const;
  // Leads to the cases of the two bots.
  static TableCell pairing_cell(std::string text, int bot, int opponent);

 private:
  Dealer dealer_{run()};
  Tally tally_{run(), dealer_.set_size()};
  std::optional<int> anchor_;
  mutable std::optional<std::vector<std::optional<Elo>>> ratings_;  // until the next case
};

// Fails if the format is of another kind.
const Tournament& as_tournament(const Format& format);

}  // namespace beamref
