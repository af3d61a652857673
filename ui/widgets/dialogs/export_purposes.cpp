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
         Text::tr("A GIF that plays over and over, and waits for each caption to be read."),
         {range},
         {{"gif", "GIF"}},
         blogSize},
        {"slides",
         Text::tr("Slides"),
         Text::tr("A slide for each step. In PowerPoint the words can be edited, and the speaker notes are "
                  "there."),
         {lesson, range},
         {{"pptx", "PowerPoint"}, pdf, png, svg}},
        {"page",
         Text::tr("A page for students"),
         Text::tr("One file to send by messenger. It plays in a browser with no network, and has no speaker "
                  "notes."),
         {lesson, range},
         {{"html", "HTML"}}},
        {"worksheets",
         Text::tr("Worksheets"),
         Text::tr("To print, with answer keys."),
         {{"worksheet", Text::tr("This input")},
          {"cases", fill(Text::tr("Each of the %1 cases"), source.cases.size())},
          {"copies", Text::tr("A different one for each student")}},
         {pdf, png, svg},
         a4Size}};

    const bool hasSteps =
        source.scene && !source.view.concealed && source.scene->track(source.view).length > 0;
    const std::map<QString, bool> special{{"lesson", source.lesson.has_value()},
                                          {"range", hasSteps},
                                          {"storyboard", hasSteps},
                                          {"cases", source.cases.size() > 1}};
    for (ExportPurpose& purpose : all) {
        std::erase_if(purpose.contents, [&](const Option& content) {
            return special.contains(content.id) ? !special.at(content.id) : !source.scene;
        });
        std::erase_if(purpose.formats, [](const Option& format) { return !formatOf("x." + format.id); });
    }
    return all;
}

} // namespace stepboard
