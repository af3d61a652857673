#include "ui/widgets/dialogs/export_purposes.h"

#include "ui/base/text.h"

namespace stepboard {

std::vector<ExportPurpose> purposesFor(const ExportSource& source) {
    const Option lesson{"lesson", Text::tr("The whole lesson")};
    const Option range{"range", Text::tr("A range of steps")};
    const Option png{"png", "PNG"};
    const Option svg{"svg", "SVG"};
    const Option pdf{"pdf", "PDF"};
    std::vector<ExportPurpose> all{
        {"picture",
         Text::tr("A picture"),
         Text::tr("For a document, a slide of your own or a blog."),
         {{"figure", Text::tr("This step")}, {"storyboard", Text::tr("A storyboard")}},
         {png, svg, pdf}},
        {"animation",
         Text::tr("An animation"),
         Text::tr("A looping GIF that pauses long enough to read each caption."),
         {range},
         {{"gif", "GIF"}},
         blogSize},
        {"slides",
         Text::tr("Slides"),
         Text::tr(
             "One slide per step. In PowerPoint, the text is editable and the speaker notes are included."),
         {lesson, range},
         {{"pptx", "PowerPoint"}, pdf, png, svg}},
        {"handout",
         Text::tr("A handout"),
         Text::tr("Each slide once, on A4 paper, with no answers revealed."),
         {{"handout", Text::tr("Six slides to a page")},
          {"notes", Text::tr("Each slide with its speaker notes")}},
         {pdf},
         a4Size},
        {"page",
         Text::tr("A web page for students"),
         Text::tr("One file to send by messenger. It works offline in a browser, and has no speaker notes."),
         {lesson, range},
         {{"html", "HTML"}}},
        {"worksheets",
         Text::tr("Worksheets"),
         Text::tr("Printable worksheets, with answer keys."),
         {{"worksheet", Text::tr("This input")},
          {"cases", fill(Text::tr("Each of the %1 cases"), source.cases.size())},
          {"copies", Text::tr("A different one for each student")}},
         {pdf, png, svg},
         a4Size}};

    const bool hasSteps =
        source.scene && !source.view.concealed && source.scene->track(source.view).length > 0;
    const std::map<QString, bool> special{{"lesson", source.lesson.has_value()},
                                          {"handout", source.lesson.has_value()},
                                          {"notes", source.lesson.has_value()},
                                          {"range", hasSteps},
                                          {"storyboard", hasSteps},
                                          {"cases", source.cases.size() > 1}};
    for (ExportPurpose& purpose : all) {
        std::erase_if(purpose.contents, [&](const Option& content) {
            return special.contains(content.id) ? !special.at(content.id) : !source.scene;
        });
        std::erase_if(purpose.formats, [](const Option& format) { return !formatOf("x." + format.id); });
        if (source.isForPrinter) {
            // A printer gets the same pages as a PDF.
            std::erase_if(purpose.formats, [](const Option& format) { return format.id != "pdf"; });
            purpose.hint.clear();
        }
    }
    std::erase_if(all,
                  [](const ExportPurpose& each) { return each.contents.empty() || each.formats.empty(); });
    return all;
}

} // namespace stepboard
