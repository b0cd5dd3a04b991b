#include "formats/regress_pool.hpp"

#include <algorithm>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/regress_score.hpp"
#include "game/random.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int first_opponent = 2;

// Cases come in pairs: OLD meets an opponent, and then NEW does.
class PoolRegress : public ScoreRegress {
 public:
  explicit PoolRegress(const Results& results) : ScoreRegress(results, EloScale::paired) {}

  NextCase plan(std::int64_t number) const override {
    const RegressSchedule::Entry entry = schedule().at((number - 1) / 2);
    // Within a tier the opponents take turns. Each round starts anywhere, or given maps could stick to
    // opponents.
    const std::int64_t round = entry.earlier_of_tier / pool_size();
    const std::uint64_t luck =
        derive_seed(derive_seed(run().settings.seed, round), static_cast<int>(entry.tier));
    const auto opponent =
        static_cast<int>((entry.earlier_of_tier + Random(luck).below(pool_size())) % pool_size());
    return deal(number, {number % 2 == 1 ? old_bot : new_bot, first_opponent + opponent}, entry);
  }

  bool add(const CaseRecord& record) override {
    const bool is_admitted = admit(record);
    if (record.bots[0] == old_bot) {
      old_case_ = record;
      old_case_counts_ = is_admitted;
      return is_admitted;
    }
    // A shard may have only one of a pair.
    if (old_case_.number + 1 != record.number) return is_admitted;
    if (is_admitted && old_case_counts_) {
      add_pair(record);
      return true;
    }
    if (failed_on_faults()) return true;
    if (is_admitted || old_case_counts_) leave_out();
    return false;
  }

  std::vector<Table> tables() const override {
    std::vector<Table> tables{pool_table(), effort_table(results())};
    if (!setbacks_.empty()) tables.push_back(setbacks_table());
    return tables;
  }

  void add_to_summary(boost::json::object& summary) const override {
    ScoreRegress::add_to_summary(summary);
    summary["pairs"] = scores_[new_bot].total().cases();
  }

 private:
  // A pair in which NEW did worse than OLD.
  struct Setback {
    int points_lost = 0;  // twice over, since a draw counts a half
    std::int64_t number = 0;
    Tier tier = Tier::small;
    int opponent = 0;
    BySide<int> halves{};  // by bot
  };

  static int halves_of(const CaseRecord& record) { return record.winner == 0 ? 2 : record.winner ? 0 : 1; }

  int pool_size() const { return standings().size() - first_opponent; }

  void add_pair(const CaseRecord& new_case) {
    const BySide<const CaseRecord*> cases{&new_case, &old_case_};
    for (const int bot : {new_bot, old_bot}) {
      scores_[bot].by_tier[static_cast<int>(new_case.tier)] += score_of(*cases[bot], 0);
      by_opponent_[new_case.bots[1]][bot] += score_of(*cases[bot], 0);
    }
    const BySide<int> halves{halves_of(new_case), halves_of(old_case_)};
    const int gain = halves[new_bot] - halves[old_bot];
    add_sample(
        new_case.tier, even_grade + gain,
        std::ranges::equal(new_case.games, old_case_.games, {}, &GameRecord::moves, &GameRecord::moves));
    if (gain >= 0) return;
    constexpr std::size_t most_listed = 5;
    setbacks_.push_back(
        {-gain * new_case.points(), new_case.number, new_case.tier, new_case.bots[1], halves});
    std::ranges::stable_sort(setbacks_, std::greater(), &Setback::points_lost);
    setbacks_.resize(std::min(setbacks_.size(), most_listed));
  }

  Table pool_table() const {
    Table table{"Won-drawn-lost against the pool",
                "lrrr",
                {{"opponent", "boards", bot_cell(results(), new_bot), bot_cell(results(), old_bot)}}};
    const auto add_row = [&](const TableCell& opponent, const BySide<Score>& scores) {
      table.rows.push_back(
          {opponent, scores[new_bot].cases(), record_text(scores[new_bot]), record_text(scores[old_bot])});
    };
    for (const auto& [opponent, scores] : by_opponent_) add_row(bot_cell(results(), opponent), scores);
    add_row("total", {scores_[new_bot].total(), scores_[old_bot].total()});
    return table;
  }

  Table setbacks_table() const {
    constexpr std::array result_of_halves{"lost", "drew", "won"};
    Table table{
        fmt::format("Where {} did worse than {}, whose case is the one before", name(new_bot), name(old_bot)),
        "rlllll",
        {{"case", "tier", "opponent", name(new_bot), name(old_bot), "to see it"}}};
    for (const Setback& setback : setbacks_) {
      table.rows.push_back({setback.number, rules_of(setback.tier).name,
                            bot_cell(results(), setback.opponent), result_of_halves[setback.halves[new_bot]],
                            case_cell(result_of_halves[setback.halves[old_bot]], setback.number - 1),
                            case_cell(replay_command(results().folder, setback.number), setback.number)});
    }
    return table;
  }

  std::string rivals_text() const override {
    return fmt::format("and {} against {}", name(old_bot),
                       pool_size() == 1 ? name(first_opponent) : fmt::format("a pool of {}", pool_size()));
  }

  const TierScores& scores_of(int bot) const override { return scores_[bot]; }

  CaseRecord old_case_;
  bool old_case_counts_ = false;
  // These are of whole pairs, by bot.
  BySide<TierScores> scores_;
  std::map<int, BySide<Score>> by_opponent_;
  std::vector<Setback> setbacks_;
};

}  // namespace

std::unique_ptr<Format> make_pool_regress(const Results& results) {
  return std::make_unique<PoolRegress>(results);
}

}  // namespace beamref
