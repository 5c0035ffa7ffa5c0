// Every document is a list of chapters. Each names a template, whose `pages` draws it.

#import "look.typ": *
#import "fit.typ": report
#show: styled

#for chapter in data.chapters {
  import chapter.template + ".typ": pages
  report("chapter", chapter.template)
  pages(chapter)
}
