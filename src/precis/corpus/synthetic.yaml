# Templates of the synthetic corpus. Every name is fictional.
#
# A story has one topic, with these keys:
#   names      The entity type of each name placeholder.
#   slots      The values of each other placeholder: a list, or the integer range {from, to, step}.
#   facts      Alternative templates for an `article` sentence and its `highlight`. The first fact
#              opens the article and the summary, and each of its templates must introduce the
#              names that other facts refer to. The others are shuffled, so they must be
#              independent. `weight` is the relative probability of becoming a highlight.
#   asides     Sentences that never become a highlight.
#   headlines  Templates that use only what every template of the first fact states.
#
# Highlights deliberately share prefixes and phrases. This makes a model's predictions ambiguous
# and lets it repeat itself, so that decoding methods give different results.

given_names: [Ada, Anton, Bela, Bruno, Carys, Dario, Edda, Elias, Farah, Felix, Greta, Hugo, Ines,
  Ivo, Jonas, Kira, Lena, Milo, Nadia, Omar, Petra, Rafael, Sana, Tomas, Uma, Viktor, Yara, Zoë]
stems: [Ald, Arv, Belm, Brann, Cald, Corv, Dalm, Drev, Elst, Fenn, Gald, Garv, Halv, Hest, Jarn,
  Kelv, Kest, Lorn, Marl, Meld, Norv, Orm, Pell, Quarn, Renn, Selv, Tarn, Thol, Ulv, Varn, Wend]
# A short name is a stem plus an ending. The first mention uses a `full` template instead.
entity_types:
  person: {endings: [ander, etti, owski, esen, aro, ini, ova, iker], full: ["{given} {name}"]}
  town: {endings: [bury, wick, mouth, stead, minster, haven, thorpe], full: ["{name}"]}
  company: {endings: [ex, ora, ion, ica], full: ["{name} Industries", "{name} Holdings", "{name} Group"]}
  club: {endings: [ham, gate, dale], full: ["{name} Rovers", "{name} Athletic", "{name} Wanderers"]}
  university: {endings: [ington, erley], full: ["{name} University", "{name} College"]}

slots:
  when: [yesterday, this morning, last night, this week, last week]
  month: [January, February, September, October, November, December]
  years: {from: 2, to: 15}
  people: {from: 120, to: 900, step: 10}

asides:
  - "The news was first reported by a local radio station."
  - "More details are expected to be made public later this month."
  - "The story has been widely shared online in recent days."
  - "{town} is home to hundreds of small businesses."
  - "A similar story made headlines in the region a few years ago."
  - "{town} is best known for its castle and its weekly market."
  - "Few people in {town} were talking about anything else."
  - "Reporters from across the country have arrived in {town}."

topics:
  crime:
    names: {suspect: person, detective: person, town: town}
    headlines:
      - "Arrest over {town} {place} {crime}"
      - "Police hold {suspect} over {crime}"
    slots:
      crime: [robbery, burglary, theft, break-in]
      place: [bank, museum, jewellery shop, post office, warehouse, hotel]
      loot: [cash, gold, watches, diamonds, laptops]
      clue: [fingerprints, camera footage, phone records, tyre marks]
      vehicle: [van, taxi, motorbike, truck]
      job: [mechanic, waiter, teacher, security guard, builder]
      age: {from: 22, to: 64}
      value: {from: 12000, to: 95000, step: 1000}
    facts:
      - article:
          - "Police in {town} arrested {suspect} {when} over a {crime} at a {place}."
          - "{suspect} was arrested {when} in connection with a {crime} at a {place} in {town}."
          - "A {crime} at a {place} in {town} has led to the arrest of {suspect}, police said {when}."
        highlight:
          - "{suspect} was arrested over a {crime} in {town}."
          - "Police arrested {suspect} after a {crime} at a {place}."
          - "Police say {suspect} was behind a {crime} at a {place}."
      - weight: 4
        article:
          - "The thieves escaped with {loot} worth about £{value}, according to police."
          - "Staff at the {place} said that {loot} worth £{value} had been taken."
        highlight:
          - "Thieves took {loot} worth £{value}."
          - "Police say {loot} worth £{value} went missing."
          - "The {place} lost {loot} in the {crime}."
      - weight: 3
        article:
          - "{detective}, who is leading the inquiry, said that {clue} had led officers to the suspect."
          - "“We would not have solved this without the {clue},” said {detective}, a senior detective."
        highlight:
          - "Police say {clue} led them to {suspect}."
          - "{suspect} was traced through {clue}."
          - "Police used {clue} to find the suspect."
      - weight: 2
        article:
          - "{suspect}, {age}, a {job}, has denied any part in the {crime}."
          - "A lawyer for {suspect}, who works as a {job}, said the charges would be denied."
        highlight:
          - "{suspect}, a {job}, denies the charges."
          - "The {job} denies any part in the {crime}."
      - weight: 2
        article:
          - "A trial is due to begin in {month} and could last several weeks."
          - "{suspect} will remain in custody until the trial opens in {month}."
        highlight:
          - "The trial is expected to begin in {month}."
          - "{suspect} is expected to stand trial in {month}."
      - weight: 1
        article:
          - "Witnesses saw two people leave the {place} in a stolen {vehicle}."
          - "A stolen {vehicle} used in the escape was found near the river."
        highlight:
          - "Police say the thieves fled in a {vehicle}."
          - "A stolen {vehicle} was used in the {crime}."
    asides:
      - "Officers have asked anyone with information to come forward."
      - "The {place} was closed for a day but has since reopened."

  business:
    names: {company: company, chief: person, town: town}
    headlines:
      - "{company} to shut {town} {site}"
      - "Maker of {product} to close {site} in {town}"
    slots:
      product: [bicycles, batteries, furniture, toys, shoes, tractors]
      site: [factory, plant, workshop]
      cause: [falling sales, rising costs, cheap imports, heavy debts]
      help: [training, extra pay, early retirement, career advice]
      protest: [strike, march, rally, petition]
      loss: {from: 3, to: 60}
      jobs: {from: 80, to: 950, step: 10}
    facts:
      - article:
          - "{company} said {when} that it will close its {site} in {town}, where it makes {product}."
          - "A {site} in {town} that makes {product} is to close, its owner {company} announced {when}."
          - "{company}, a maker of {product}, is shutting its {site} in {town}."
        highlight:
          - "{company} will close its {site} in {town}."
          - "{company} will stop making {product} in {town}."
          - "A {site} that makes {product} is expected to close."
      - weight: 4
        article:
          - "About {jobs} workers will lose their jobs as a result of the decision."
          - "The closure will put {jobs} people out of work, the company confirmed."
        highlight:
          - "About {jobs} people are expected to lose their jobs."
          - "About {jobs} jobs will be lost in {town}."
          - "The company says {jobs} jobs will go."
      - weight: 3
        article:
          - "{chief}, the chief executive, blamed the decision on {cause}."
          - "“We could not survive another year of {cause},” said {chief}, who runs the company."
        highlight:
          - "The company says {cause} forced the closure."
          - "{company} blames {cause} for the decision."
          - "{chief} blames the closure on {cause}."
      - weight: 2
        article:
          - "Union leaders called the move a betrayal and are planning a {protest}."
          - "Angry workers have voted to organise a {protest} against the plan."
        highlight:
          - "Workers are planning a {protest} against the closure."
          - "Workers hope a {protest} will save the {site}."
      - weight: 1
        article:
          - "{company} has promised to offer {help} to the staff who are affected."
          - "Staff were told in a letter that they would be offered {help}."
        highlight:
          - "The company says staff will be offered {help}."
          - "Workers will be offered {help}."
      - weight: 2
        article:
          - "The company reported a loss of £{loss} million for last year."
          - "Accounts published in {month} show that {company} lost £{loss} million in a year."
        highlight:
          - "The company lost £{loss} million in a year."
          - "{company} reported a loss of £{loss} million."
    asides:
      - "Shares in {company} were little changed at the end of trading."
      - "The {site} stands on the edge of town, next to the railway."

  weather:
    names: {town: town, mayor: person}
    headlines:
      - "{town} {storm} damages {homes} homes"
      - "Homes hit as {storm} sweeps {town}"
    slots:
      storm: [storm, flood, blizzard, tornado, hurricane]
      shelter: [school, church, sports hall, library]
      route: [bridge, tunnel, main road, railway]
      supply: [power, water, heating, phone service]
      aid: [blankets, food, medicine, generators]
      homes: {from: 40, to: 800, step: 10}
      hurt: {from: 3, to: 40}
    facts:
      - article:
          - "A powerful {storm} hit {town} {when}, damaging about {homes} homes."
          - "About {homes} homes were damaged when a {storm} swept through {town} {when}."
          - "People in {town} are clearing up after a {storm} damaged {homes} homes {when}."
        highlight:
          - "A {storm} damaged about {homes} homes in {town}."
          - "About {homes} homes were damaged by a {storm}."
          - "{town} was hit by a powerful {storm}."
      - weight: 3
        article:
          - "Doctors treated {hurt} people for minor injuries, but nobody was killed."
          - "Emergency services said {hurt} people had been taken to hospital."
        highlight:
          - "Officials say {hurt} people were injured."
          - "At least {hurt} people were injured in the {storm}."
      - weight: 3
        article:
          - "Dozens of families were forced to take shelter in a {shelter}."
          - "A {shelter} has been turned into a shelter for families who cannot go home."
        highlight:
          - "Families took shelter in a {shelter}."
          - "Officials say families are staying in a {shelter}."
          - "A {shelter} is being used as a shelter."
      - weight: 3
        article:
          - "Much of the town is still without {supply}, and repairs could take days."
          - "Engineers are working around the clock to restore {supply} to the area."
        highlight:
          - "Many homes are still without {supply}."
          - "The {storm} left many homes without {supply}."
      - weight: 2
        article:
          - "The {route} will stay closed until inspectors are sure that it is safe."
          - "Travellers face long delays because the {route} has been closed."
        highlight:
          - "The {route} is expected to stay closed."
          - "Officials say the {route} is closed."
      - weight: 1
        article:
          - "{mayor}, the mayor, has asked the government to send {aid}."
          - "“What we need most is {aid},” the mayor, {mayor}, told reporters."
        highlight:
          - "The mayor has asked for {aid}."
          - "{mayor} says the town needs {aid}."
    asides:
      - "Forecasters expect calmer weather by the end of the week."
      - "Older residents said they had never seen anything like it."

  football:
    names: {winner: club, loser: club, player: person, coach: person, town: town}
    headlines:
      - "{winner} beat {loser} in {match}"
      - "{loser} lose {match} in {town}"
    slots:
      match: [cup final, semi-final, league match, derby]
      goal: [header, penalty, free kick, volley]
      injury: [knee, shoulder, hip, back]
      virtue: [courage, patience, defence, fitness]
      minute: {from: 61, to: 89}
      crowd: {from: 4000, to: 38000, step: 500}
      weeks: {from: 2, to: 12}
      run: {from: 4, to: 14}
    facts:
      - article:
          - "{winner} beat {loser} {when} in a tense {match} played in {town}."
          - "{loser} lost to {winner} {when} in a dramatic {match} in {town}."
          - "A late goal gave {winner} victory over {loser} in the {match} in {town} {when}."
        highlight:
          - "{winner} beat {loser} in the {match}."
          - "{winner} won the {match} in {town}."
          - "{loser} lost the {match} to {winner}."
      - weight: 5
        article:
          - "{player} scored the winning goal with a {goal} after {minute} minutes."
          - "The game was decided by a {goal} from {player} after {minute} minutes."
        highlight:
          - "{player} scored the winning goal with a {goal}."
          - "A late {goal} won the game for {winner}."
          - "The winning goal was a {goal} after {minute} minutes."
      - weight: 2
        article:
          - "The winning coach, {coach}, praised the team for its {virtue}."
          - "“Our {virtue} made the difference,” said {coach}, the winning coach."
        highlight:
          - "The coach praised the team for its {virtue}."
          - "{coach} says {virtue} won the game."
      - weight: 3
        article:
          - "The losing captain left the field with a {injury} injury and could miss {weeks} weeks."
          - "A {injury} injury is likely to keep the captain of {loser} out for {weeks} weeks."
        highlight:
          - "The losing captain suffered a {injury} injury."
          - "The losing captain is expected to miss {weeks} weeks."
      - weight: 2
        article:
          - "The result means that {winner} have not lost in {run} games."
          - "It is now {run} games since {winner} were last beaten."
        highlight:
          - "{winner} are unbeaten in {run} games."
          - "{winner} have gone {run} games without defeat."
      - weight: 1
        article:
          - "A record crowd of {crowd} watched the game despite the rain."
          - "The stadium held {crowd} fans, the most in its history."
        highlight:
          - "A record crowd of {crowd} watched the game."
          - "About {crowd} people watched the {match}."
    asides:
      - "Neither side created many chances in the first half."
      - "The two clubs will meet again in {month}."

  science:
    names: {university: university, scientist: person, town: town}
    headlines:
      - "Study links {habit} to better {benefit}"
      - "{town} scientists say {habit} aids {benefit}"
    slots:
      habit: [walking, swimming, cycling, gardening, dancing, singing]
      benefit: [memory, sleep, mood, balance, hearing]
      group: [nurses, students, pensioners, drivers, teenagers]
      doubt: [too small, too short, poorly designed]
      next: [children, twins, athletes, patients]
      minutes: {from: 15, to: 45, step: 5}
      share: {from: 12, to: 48}
    facts:
      - article:
          - "Regular {habit} can improve {benefit}, researchers at {university} in {town} said {when}."
          - "Scientists at {university} in {town} have found that {habit} may improve {benefit}."
          - "People in {town} who took up {habit} had better {benefit}, a study by {university} shows."
        highlight:
          - "Researchers say {habit} can improve {benefit}."
          - "A study links {habit} to better {benefit}."
          - "A study by {university} says {habit} can improve {benefit}."
      - weight: 4
        article:
          - "The team followed {people} {group} over a period of {years} years."
          - "The findings are based on tests of {people} {group}, carried out over {years} years."
        highlight:
          - "The study followed {people} {group} for {years} years."
          - "Researchers followed {group} for {years} years."
          - "About {people} {group} took part in the study."
      - weight: 3
        article:
          - "“Just {minutes} minutes a day is enough,” said {scientist}, who led the work."
          - "{scientist}, the lead author, recommends {minutes} minutes of {habit} a day."
        highlight:
          - "Researchers say {minutes} minutes a day is enough."
          - "{scientist} recommends {minutes} minutes of {habit} a day."
      - weight: 2
        article:
          - "Scores for {benefit} rose by {share} per cent among the most active volunteers."
          - "The most active volunteers did {share} per cent better than the rest."
        highlight:
          - "The most active volunteers did {share} per cent better."
          - "Researchers say scores were {share} per cent higher."
      - weight: 2
        article:
          - "Other experts warned that the study was {doubt} and should be repeated."
          - "Not everyone is convinced, with some doctors calling the study {doubt}."
        highlight:
          - "Critics say the study was {doubt}."
          - "Some experts say the study was {doubt}."
      - weight: 1
        article:
          - "The researchers now hope to repeat the experiment with {next}."
          - "A second study, this time of {next}, will start in {month}."
        highlight:
          - "Researchers are planning a study of {next}."
          - "The next study is expected to involve {next}."
    asides:
      - "The results were published in a medical journal."
      - "The work was paid for by a health charity."

  election:
    names: {winner: person, loser: person, town: town}
    headlines:
      - "{winner} elected {town} mayor"
      - "{loser} loses race for mayor of {town}"
    slots:
      job: [nurse, farmer, lawyer, teacher, journalist, banker]
      pledge: [hospital, school, library, bridge, swimming pool]
      issue: [housing, crime, parking, taxes, pollution]
      margin: {from: 40, to: 990}
      turnout: {from: 38, to: 79}
    facts:
      - article:
          - "{winner} was elected mayor of {town} {when}, defeating {loser}."
          - "Voters in {town} have chosen {winner} to replace {loser} as their mayor."
          - "{loser} has lost the race for mayor of {town} to {winner}, officials announced {when}."
        highlight:
          - "{winner} was elected mayor of {town}."
          - "{winner} beat {loser} in the race for mayor."
          - "{town} has chosen {winner} as its new mayor."
      - weight: 3
        article:
          - "Only {margin} votes separated the two candidates after a second count."
          - "The final count put {winner} ahead by just {margin} votes."
        highlight:
          - "{winner} won by just {margin} votes."
          - "The new mayor won by {margin} votes."
      - weight: 4
        article:
          - "In a victory speech, {winner} promised to build a new {pledge}."
          - "“This town will get its new {pledge},” {winner} told cheering supporters."
        highlight:
          - "The new mayor has promised to build a {pledge}."
          - "{winner} has promised the town a new {pledge}."
          - "{winner} says the town will get a new {pledge}."
      - weight: 2
        article:
          - "The campaign was dominated by a bitter argument about {issue}."
          - "Polls showed that voters cared more about {issue} than anything else."
        highlight:
          - "The campaign was dominated by {issue}."
          - "Voters were most worried about {issue}."
      - weight: 2
        article:
          - "{winner}, a former {job}, has never held public office before."
          - "Before entering politics, {winner} worked as a {job} for {years} years."
        highlight:
          - "The new mayor is a former {job}."
          - "{winner} used to work as a {job}."
      - weight: 1
        article:
          - "Turnout was {turnout} per cent, slightly higher than at the last election."
          - "Officials said that {turnout} per cent of voters had cast a ballot."
        highlight:
          - "Officials say turnout was {turnout} per cent."
          - "About {turnout} per cent of voters took part."
    asides:
      - "{loser} thanked supporters and wished the winner well."
      - "The council will hold its next meeting in {month}."

  farming:
    names: {town: town, farmer: person}
    headlines:
      - "{town} {crop} harvest down {share} per cent"
      - "{town} growers lose {crop} to {threat}"
    slots:
      crop: [wheat, barley, potato, apple, grape, cherry]
      threat: [drought, frost, disease, hail, heavy rain]
      aid: [loans, grants, tax relief, free seed]
      switch: [beans, oats, sunflowers, onions]
      share: {from: 20, to: 70, step: 5}
      rise: {from: 5, to: 30}
      farms: {from: 12, to: 90}
    facts:
      - article:
          - "Farmers near {town} have lost {share} per cent of their {crop} harvest to {threat}."
          - "The {crop} harvest around {town} has fallen by {share} per cent because of {threat}."
          - "Growers in {town} said {when} that {threat} had destroyed {share} per cent of the {crop} crop."
        highlight:
          - "The {crop} harvest in {town} was hit by {threat}."
          - "Farmers say {threat} ruined much of the {crop} harvest."
          - "Farmers lost {share} per cent of the {crop} harvest."
      - weight: 4
        article:
          - "Shops have warned that prices could rise by {rise} per cent before {month}."
          - "Traders expect {crop} prices to climb by {rise} per cent by {month}."
        highlight:
          - "Prices are expected to rise by {rise} per cent."
          - "Prices are expected to rise by {month}."
          - "Shoppers face higher {crop} prices."
      - weight: 3
        article:
          - "The government has agreed to offer {aid} to the worst affected farms."
          - "Ministers said that growers would be able to apply for {aid}."
        highlight:
          - "Farmers will be offered {aid}."
          - "The government has promised {aid} for farmers."
      - weight: 2
        article:
          - "{farmer}, who has farmed there for decades, plans to grow {switch} instead."
          - "“Next year I will plant {switch} instead,” said {farmer}, a local grower."
        highlight:
          - "One farmer is planning to grow {switch} instead."
          - "{farmer} will grow {switch} next year."
      - weight: 2
        article:
          - "The growers’ union fears that {farms} farms could go out of business."
          - "As many as {farms} farms may not survive the winter, a survey suggests."
        highlight:
          - "About {farms} farms are at risk of closure."
          - "Farmers say {farms} farms could close."
      - weight: 1
        article:
          - "It is the worst season that the valley has seen for {years} years."
          - "Records show that no harvest has been so poor for {years} years."
        highlight:
          - "It is the worst harvest for {years} years."
          - "Farmers say it is the worst season for {years} years."
    asides:
      - "Most of the crop is normally sold abroad."
      - "The annual country fair will go ahead as planned."

  rescue:
    names: {person: person, town: town, leader: person}
    headlines:
      - "Missing {role} found alive near {town}"
      - "{person} rescued from {terrain}"
    slots:
      role: [climber, walker, tourist, student, photographer]
      terrain: [forest, cave, canyon, quarry]
      finder: [helicopter, drone, search dog, shepherd]
      food: [berries, chocolate, biscuits, nuts]
      injury: [ankle, wrist, arm, leg]
      days: {from: 2, to: 9}
    facts:
      - article:
          - "{person}, a {role} who went missing in a {terrain} near {town}, was found alive {when}."
          - "Rescuers from {town} have found {person}, a missing {role}, alive in a {terrain}."
          - "A {role} named {person} was rescued {when} from a {terrain} outside {town}."
        highlight:
          - "{person} was found alive in a {terrain}."
          - "A missing {role} was found alive near {town}."
          - "A missing {role} was rescued from a {terrain}."
      - weight: 4
        article:
          - "{person} had survived for {days} days on nothing but {food} and water."
          - "For {days} days, the {role} had only {food} to eat."
        highlight:
          - "The {role} survived for {days} days on {food}."
          - "{person} survived on {food} for {days} days."
          - "Rescuers say the {role} lived on {food}."
      - weight: 3
        article:
          - "The search was about to be called off when a {finder} found the {role}."
          - "{leader}, who led the search, said that a {finder} had made the discovery."
        highlight:
          - "The {role} was found by a {finder}."
          - "Rescuers say a {finder} found {person}."
      - weight: 3
        article:
          - "Doctors are treating {person} for a broken {injury} and expect a full recovery."
          - "The {role} is now in hospital with a broken {injury} but is in good spirits."
        highlight:
          - "{person} is being treated for a broken {injury}."
          - "The {role} suffered a broken {injury}."
      - weight: 1
        article:
          - "More than {people} volunteers had joined the search of the area."
          - "Police thanked the {people} volunteers who searched day and night."
        highlight:
          - "About {people} people took part in the search."
          - "Police say {people} volunteers joined the search."
      - weight: 1
        article:
          - "“It is a miracle,” the family said in a short statement."
          - "Relatives, who had feared the worst, described the rescue as a miracle."
        highlight:
          - "The family called the rescue a miracle."
          - "The family says it is a miracle."
    asides:
      - "Visitors are advised to carry a map and warm clothes."
      - "A café in {town} gave free meals to the rescue teams."
