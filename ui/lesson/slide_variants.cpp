#include "ui/lesson/slide_variants.h"

namespace stepboard {
namespace {

std::vector<Option> valuesOnOffer(const Setting& setting, const Settings& own) {
    constexpr int fewestNumbers = 5;
    std::vector<Option> values = setting.options;
    const int highest = setting.range.clamp(std::max(
        {setting.range.low + fewestNumbers - 1, setting.valueIn({}).toInt(), setting.valueIn(own).toInt()}));
    for (int number = setting.range.low; setting.options.empty() && number <= highest; ++number) {
        values.push_back({QString::number(number), QString::number(number)});
    }
    return values;
}

} // namespace

std::vector<PlannedVariant> positionsOfGame(const Slide& slide, const Scene& scene) {
    const auto exercises = scene.exercises();
    const ViewState view = slide.view.resolveOrDefault(scene);
    std::vector<PlannedVariant> all{{.settings = slide.view.base.settings}};
    for (int index = 0; index < countOf(all); ++index) {
        if (countOf(all) > maxVariantSheets) {
            return {};
        }
        const GameBoard board = exercises->play(view, std::array{all[index].moves});
        ChoiceRow row;
        for (int move = 0; move < countOf(board.actions); ++move) {
            row.choices.push_back(
                {board.actions[move].label, board.actions[move].enabled ? countOf(all) : -1});
            if (board.actions[move].enabled) {
                PlannedVariant next = all[index];
                next.moves.push_back(move);
                all.push_back(std::move(next));
            }
        }
        all[index].variant = {index, {row}, board.finalCell};
    }
    return all;
}

std::vector<PlannedVariant> combinationsOfControls(const Slide& slide, int maxCount) {
    const Settings& own = slide.view.base.settings;
    std::vector<Setting> controls = slide.problem->settings();
    std::erase_if(controls, [&](const Setting& setting) { return !slide.controls.contains(setting.id()); });
    std::vector<PlannedVariant> all{{.settings = own}};
    for (int index = 0; index < countOf(all); ++index) {
        if (countOf(all) > maxCount) {
            return {};
        }
        SlideVariant variant{index};
        for (const Setting& setting : controls) {
            ChoiceRow& row = variant.rows.emplace_back(ChoiceRow{setting.title});
            for (const Option& value : valuesOnOffer(setting, own)) {
                Settings next = all[index].settings;
                if (value.id != setting.valueIn(next)) {
                    static_cast<void>(slide.problem->applySetting(setting.id(), value.id, next));
                }
                const auto known = std::ranges::find(
                    all, slide.problem->serializeSettings(next), [&](const PlannedVariant& each) {
                        return slide.problem->serializeSettings(each.settings);
                    });
                row.choices.push_back({value.label, static_cast<int>(known - all.begin())});
                if (known == all.end()) {
                    all.push_back({.settings = next});
                }
            }
        }
        all[index].variant = variant;
    }
    return all;
}

} // namespace stepboard
