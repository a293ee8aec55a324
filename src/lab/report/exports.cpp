#include "lab/report/exports.hpp"

#include "io/text/json.hpp"
#include "lab/report/html.hpp"

namespace minolab::lab {

Answer answerOf(playtest::Study study, const playtest::Study* earlier) {
    Report report = reportOn(study, earlier);
    return {std::move(study), std::move(report)};
}

std::string toJson(const Answer& answer, playtest::JsonDetail detail) {
    using io::Json;
    Json more = answer.moreJson.empty() ? Json::object() : Json::parse(answer.moreJson);
    more["findings"] = Json::array();
    for (const Finding& finding : answer.report.findings) {
        Json json = {{"text", finding.text}};
        if (finding.game) {
            json["arm"] = finding.game->arm;
            json["seed"] = answer.study.arms[finding.game->arm].rows[finding.game->row].seed;
        }
        more["findings"].push_back(std::move(json));
    }
    return toJson(answer.study, detail, io::oneLineOf(more));
}

std::string exportText(const Answer& answer, ExportFormat format) {
    switch (format) {
        case ExportFormat::Csv: return toCsv(answer.study, answer.people);
        case ExportFormat::Json: return toJson(answer, playtest::JsonDetail::exported());
        case ExportFormat::Html: break;
    }
    return toHtml(answer.report, answer.study);
}

}  // namespace minolab::lab
