# The words of exports. Names and labels are compared without letter case, accents, spaces or punctuation.

# The usual names of a table's columns, by what they are for. The likeliest comes first.
columns:
  conversation:
    conversationid dialogueid dialogid chatid ticketid threadid sessionid convid convoid caseid interactionid
    conversationnumber dialoguenumber dialognumber chatnumber ticketnumber threadnumber sessionnumber convnumber
    convonumber casenumber interactionnumber conversationno dialogueno dialogno chatno ticketno threadno sessionno convno
    convono caseno interactionno conversationkey dialoguekey dialogkey chatkey ticketkey threadkey sessionkey convkey
    convokey casekey interactionkey conversationref dialogueref dialogref chatref ticketref threadref sessionref convref
    convoref caseref interactionref conversation dialogue dialog chat ticket thread session conv convo case interaction
  text:
    text messagetext plainbody strippedtext bodytext contenttext messagebody messagecontent message body content
    utterance comment commentbody commenttext msg chatmessage htmlbody bodyhtml
  role:
    role senderrole authorrole speakerrole userrole sendertype authortype speakertype usertype actortype participanttype
    fromtype sendercategory speaker sender from author direction messagedirection party side who actor participant sentby
    messagetype type user sendername authorname speakername fromname username name senderemail authoremail authorid
    senderid userid
  from_customer: inbound isinbound incoming isincoming iscustomer fromcustomer isfromcustomer isuser isvisitor
  from_agent: outbound isoutbound outgoing isoutgoing isagent fromagent isfromagent isstaff isadmin fromme isfromme
  name: sendername authorname speakername fromname name username sender author from speaker sentby
  time:
    timestamp createdat sentat createddatetime datetime messagetime messagetimestamp messagedate created createdtime
    createddate createdon sent senttime sentdate senton dateandtime postedat receivedat ts time date when
  date: date messagedate sentdate createddate day
  order: turn turnnumber turnindex turnno turnid seq sequence position messageindex messagenumber messageno
  subject: subject ticketsubject emailsubject
  private: private isprivate internal isinternal internalnote privatenote isnote isinternalnote isprivatenote
  public: public ispublic commentpublic
  visibility: visibility visibleto audience privacy commentvisibility messagevisibility
  kind: messagetype parttype eventtype type kind commenttype entrytype via viachannel viasourcerel deliveredas
  status: messagestatus deliverystatus status state
  bot: isbot bot automated isautomated autoreply isautoreply autoresponse ruleid triggerid automationid automationruleid
  campaign: iscampaign campaignid broadcastid
  deleted: deleted isdeleted deletedat deleteddatetime redacted isredacted
  failed: failed isfailed failedat faileddatetime isdraft draft
  seller: seller sellerid sellername shop shopname shopid store storename brand merchant
  product: product productname productid sku
  topic: topic category intent
  customer_name: customername requestername contactname visitorname customer requester
  agent_name: agentname assigneename operatorname agent assignee
  requester: requesterid
  id: tweetid messageid commentid msgid id
  reply_to:
    inresponsetotweetid inreplytoid inreplyto replytoid replyto parentid inresponseto inreplytostatusid parentmessageid
    replytomessageid
  transcript: transcript chattranscript chatlog
  question: question questions instruction faqquestion q
  answer: answer answers response faqanswer a
call_columns:
  call_name:
    callname call action actionname function functionname api apiname tool toolname operation name method endpoint event
  call_args: args arguments params parameters input request payload data
  call_result: result response output
  call_ok: ok success succeeded status outcome statuscode
  call_time: calledat at
  call_order: orderid ordernumber orderno orderref order
  call_seller: seller sellerid shop shopid store brand merchant
# Columns of a call log that are no arguments.
bookkeeping: id callid requestid traceid logid duration latency agent agentid ip
# A part of the name of any other column that says who sees a message: yes hides it, or yes shows it.
hiding_column: 'privat|internal|hidden|invisible|whisper|(?:staff|agents?|team)only'
showing_column: public|visib
# A conversation column whose ids are unique in a helpdesk, and not only in one file.
lasting_id: ticket

"yes": true t yes y 1 1.0 x
"no": false f no n 0 0.0

# What a sender, a type or a status is called.
senders:
  customer:
    customer user enduser webuser appuser visitor client contact buyer lead guest requester consumer shopper caller cust
    inbound incoming in received
  agent:
    agent admin operator support staff seller assistant rep representative advisor adviser teammate team employee
    merchant business supportagent humanagent liveagent customersupport customerservice supportteam csr outbound outgoing
    out sent
  bot:
    bot chatbot agentbot autoreply autoresponder automation automated virtualagent virtualassistant answerbot aiagent
    template trigger rule
  system: system activity event systemmessage systemevent notification merge
  note: note internalnote privatenote private internal whisper internalcomment privatecomment
  campaign: campaign campaigninitiated broadcast newsletter
  failed: failed undelivered undeliverable bounced notsent draft
  deleted: deleted redacted spam
# The first word of a label such as "Agent Maya", and a label of its own kind.
titles: agent customer visitor
customer_label: '(?:web|mobile|ios|android) user \w+'
bot_label: '.*[ _-]bot'
# The values of a visibility column.
visible_to:
  agents:
    agents agent agentsonly agentonly staff staffonly team teamonly admin admins operators internal internalonly private
    hidden note internalnote privatenote
  customer: all everyone everybody both public external visible shared customer customers enduser endusers normal default

# Lines that a helpdesk or an app writes in a person's name.
notices:
  system:
  - 'requests? #\d[^\n]{0,400} (?:was|were) closed and merged into'
  - 'this (?:request|ticket) (?:was|has been|is) (?:closed and )?merged (?:into|with)'
  - 'ticket(?:\(s\)|s)? (?:with id(?:\(s\)|s)? )?#?\d[^\n]{0,200} (?:is|are|was|were|has been) merged into'
  - 'merged from ticket #?\d'
  - 'messages and calls are end-to-end encrypted'
  deleted:
  - '(?:this message was deleted|you deleted this message)\.?$'
  - '\[(?:deleted|removed)\]$'
# What WhatsApp puts in place of a file or a call, and after an edited message.
attachment:
- '[^\n]{1,200}\.\w{2,4} \(file attached\)'
- '(?:image|video|audio|sticker|gif|document|contact card) omitted'
- 'missed (?:voice|video) call'
- 'null'
edited: <this message was edited>
# The lines above a chat that is stored as one comment.
chat_heading:
- 'chat (?:started|transcript)'
- '(?:conversation|chat) with'
# What stands in such a chat where a speaker's name would, and is none.
chat_event: ' uploaded$'
# A subject that the helpdesk made up, and what mail programs put before one.
no_subject:
- '(?:conversation|chat|missed chat) with .*'
- '\(?no subject\)?'
- '(?:offline )?message from:? .*'
reply_prefix: re|sv
forward_prefix: 'fwd?'

# Mail. The quotequail library knows the usual quote headings of English and several European languages.
# The line above quoted text.
attribution:
- '.{1,200} (?:wrote|writes):'
- 'quoting .{1,200}:'
# From a line that starts so, the rest is an earlier mail or a footer.
trail:
- '-{2,} ?(?:original message|forwarded message|reply above this line|on .{1,200} wrote) ?-{2,}'
- '[#\- ]*please (?:type|write) your reply above this line'
- '(?:confidentiality notice|legal disclaimer)\b'
- '(?:disclaimer:\s*)?(?:the information (?:contained )?in )?this (?:e-?mail|message)\b.{0,100}\b(?:confidential|privileged|intended (?:solely|only))'
- 'this e-?mail is a service from\b'
- 'please consider the environment before printing'
device:
- 'sent (?:from|via|using|with) (?:my |the |a )?(?:[\w&-]+ ){0,3}?(?:i?phone|ipad|smartphone|mobile|cell|tablet|android|galaxy|samsung|blackberry|pixel|huawei|device|outlook|(?:yahoo|proton|aol|g) ?mail|mail for)\b(?: (?:for|on|with) \w+| \w*\d\w*| app| device| (?:smart)?phone| windows| ios| secure email)*'
- 'get outlook for \w+'
closing:
- '(?:(?:with|very) )?(?:(?:best|kind|kindest|warm|warmest|thanks (?:and|&)) )?regards'
- '(?:yours )?(?:sincerely|faithfully)(?: yours)?'
- 'yours truly'
- 'best wishes'
# These close a message only above a name.
casual_closing: '(?:many )?thanks(?: again| so much| in advance)?|thank you|cheers|best|all the best|warmly|take care|yours|br'
postscript: 'p\.? ?s\b'
# A line of a customer's signature that the agent needs.
case_detail: '(?:order|invoice|tracking|reference|booking)\b.{0,15}\d{3}'

# Each becomes what stands after it, so that a time can be read.
time_spellings:
  '(?i) (?:klo|kl\.|at) ': ' '
  '(?i)\b([ap])\. ?m\.': '\1m'
  '(?<= )(\d\d?)\.(\d\d)\.(\d\d)(?=$| )': '\1:\2:\3'
  '(?<= )(\d\d?)\.(\d\d)(?=$| )': '\1:\2'

# Help pages. A heading that names no matter, and what may stand before a question or an answer.
page_title: >-
  (?:.{0,40} )?(?:faqs?|frequently asked questions|common questions|questions (?:and|&) answers|q ?& ?a|help cent(?:er|re))(?:\W.{0,20})?|(?:\S+ )?help|help (?:and|&) support|support|general(?: questions)?|other(?: questions)?|contents|overview|introduction
question_label: '(?:q|a|question|answer) ?\d*: *|q\d*\. +'

# How a result or a status starts where a call failed.
failed_result: error|failed|failure|refused
failed_status: 'err|fail|refus|den[iy]|declin|reject|time[d_ ]*out|[45]\d\d$'

# Proposing calls from what agents say.
# The kind of a declared argument that names none, by a part of its name.
kind_by_name:
  email: mail
  phone: phone|mobile
  id: '(?:^|_)(?:id|number|no|ref|reference|code|tracking|order|sku)$'
  date: 'date|_(?:on|by|at)$'
  amount: amount|price|total|refund|fee|cost
  number: quantity|count|size
contractions:
  "can't": can not
  cannot: can not
  "won't": will not
  "n't": " not"
  "'ve": " have"
  "'ll": " will"
  "'m": " am"
  "'re": " are"
fillers: a an the just now ok okay so that and successfully
# Each turns "I have refunded it" into something that did not happen here and now.
hedges: if once when until before can could would should shall will may already
