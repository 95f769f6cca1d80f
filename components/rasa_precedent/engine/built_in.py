"""Every sentence that the bot says without having learned it, in English and Chinese."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

FIELD = re.compile(r"\{([\w-]+)\}")

# Each name has its English and its Chinese. None of the sentences about a call that did not succeed
# may be readable as a success.
_SENTENCES = {
    "confirm": ("Please confirm: shall I {action}?", "请确认：是否{action}？"),
    "confirm_again": ("I still need a yes or a no: shall I {action}?", "还需要您确认一下：是否{action}？"),
    "yes": ("Yes, go ahead", "确认"),
    "no": ("No", "不用了"),
    "ask": ("Could you give me the {argument}?", "请提供一下{argument}。"),
    "ask_again": ("To go on I need the {argument}. What is it?", "还需要您的{argument}才能继续办理，请发给我。"),
    "declined": ("All right, I won't do that. Nothing has been changed.", "好的，不办理了，没有做任何更改。"),
    "dropped": ("No problem, let's leave it. Write any time you need help.", "好的，那就先不处理。有需要随时找我。"),
    "expired": (
        "That question has expired, so I have changed nothing. If you still want it, please ask again.",
        "这次确认已经过期，没有做任何更改。如果仍然需要，请重新告诉我。",
    ),
    "old_button": (
        "That button belongs to an earlier question, so it has changed nothing.",
        "这个按钮属于之前的问题，已经失效，没有做任何更改。",
    ),
    "nothing_open": (
        "Nothing is waiting for your confirmation. What can I help you with?",
        "目前没有需要您确认的事项。请问有什么可以帮您？",
    ),
    "done": ("That's done: {action}.", "已办理：{action}。"),
    "details": ("Here are the details: {details}.", "详情如下：{details}。"),
    "refused": ("Sorry, I can't {action}. {reason}", "抱歉，无法{action}。{reason}"),
    "failed": (
        "Sorry, something went wrong on our side and I could not {action}.",
        "抱歉，系统出了问题，未能{action}。",
    ),
    "unknown": (
        "I tried to {action}, but our system gave no answer, so I can't tell what happened. "
        "Someone has to check before it is tried again.",
        "我尝试了{action}，但系统没有回应，暂时无法确定结果，需要人工核实后才能再试。",
    ),
    "already_done": (
        "That is already taken care of. What else can I help you with?",
        "刚才的事项已经办好了。还有什么可以帮您？",
    ),
    "duplicate": (
        "That request was already carried out, so I won't repeat it.",
        "这项申请之前已经办理过，不会重复办理。",
    ),
    "duplicate_open": (
        "That request is already with us and its outcome is still open, so I won't start it again.",
        "这项申请已经提交过，结果还在核实，不会重复提交。",
    ),
    "not_allowed": ("Sorry, I can't do that with the details you gave.", "抱歉，根据您提供的信息无法办理。"),
    "off": ("I can't do that in this chat.", "这项业务无法在这里办理。"),
    "sign_in": ("Please sign in first, so that I can do that for you.", "请先登录，我才能为您办理。"),
    "too_much": (
        "I can't do that for {asked}: our records show {value}. To go on with that amount, type {value}.",
        "无法按{asked}办理，记录中的金额是{value}。如需按此金额办理，请回复{value}。",
    ),
    "awaiting_approval": (
        "An agent has to approve this first, so I have passed on your request to {action}. "
        "I'll tell you here what they decide.",
        "这需要人工客服审核，我已提交您的申请：{action}。有结果会在这里通知您。",
    ),
    "still_waiting": (
        "Your request to {action} is still waiting for an agent's approval.",
        "您的申请（{action}）还在等待人工客服审核。",
    ),
    "rejected": (
        "An agent has declined your request to {action}. {reason}",
        "人工客服未批准您的申请：{action}。{reason}",
    ),
    "corrected": (
        "An agent changed the {argument} from {asked} to {value}.",
        "人工客服已将{argument}由{asked}改为{value}。",
    ),
    "approval_expired": (
        "No agent approved your request to {action} in time, so nothing has been changed. You can ask again.",
        "您的申请（{action}）未能及时得到审核，没有做任何更改。您可以重新申请。",
    ),
    "withdrawn": (
        "I have withdrawn your request to {action}. Nothing has been changed.",
        "已撤回您的申请（{action}），没有做任何更改。",
    ),
    "cannot_undo": (
        "That has already been carried out, and I can't undo it myself.",
        "这项操作已经完成，我无法自行撤销。",
    ),
    "broken_promise": ("Sorry, I can't look into that myself after all.", "抱歉，这件事我没办法自己处理。"),
    "cannot_answer": ("Sorry, I can't answer that.", "抱歉，这个问题我回答不了。"),
    "handoff": ("I'm passing you to an agent, who will answer here.", "正在为您转接人工客服，请稍候。"),
    "no_agent": (
        "That needs a person, and no agent is available right now.",
        "这需要人工客服处理，但目前没有客服在线。",
    ),
    "contact": ("You can reach us at {contact}.", "您可以通过 {contact} 联系我们。"),
    "no_contact": ("Please try again later.", "请稍后再试。"),
    "carry_on": ("I can still help with other questions.", "其他问题我仍然可以为您解答。"),
    "handoff_expired": ("Sorry, no agent was able to answer in time.", "抱歉，人工客服未能及时回复。"),
    "take_your_time": ("Take your time.", "不着急，您慢慢找。"),
    "welcome": ("I'm here if you need anything else.", "好的，有需要随时找我。"),
    "say_more": ("Could you tell me a little more about what you need?", "可以再具体说说您需要什么帮助吗？"),
    "too_long": (
        "That message is too long for me. Could you put it in a few sentences?",
        "这条消息太长了，可以简短地说一下吗？",
    ),
    "start": ("Hello! How can I help you?", "您好！请问有什么可以帮您？"),
    "edit": (
        "I can't follow edits, so that one has changed nothing. Please send it as a new message.",
        "我无法处理编辑过的消息，这次修改没有生效。请重新发送一条消息。",
    ),
    "attachment": (
        "I can't open attachments. Could you tell me in words?",
        "我无法查看附件，可以用文字说明一下吗？",
    ),
    "error": ("Sorry, something went wrong on our side. Please try again.", "抱歉，系统出了点问题，请再试一次。"),
}

BUILT_IN = {
    "en": {name: english for name, (english, _) in _SENTENCES.items()},
    "zh": {name: chinese for name, (_, chinese) in _SENTENCES.items()},
}

# Calls and arguments that most shops have. Any other is spelled out from its name.
LABELS = {
    "en": {"order_id": "order number", "email": "e-mail address", "find_order": "look up the order"},
    "zh": {
        "order_id": "订单号",
        "email": "邮箱",
        "amount": "金额",
        "address": "地址",
        "new_address": "新地址",
        "phone": "手机号",
        "name": "姓名",
        "reason": "原因",
        "status": "状态",
        "total": "总额",
        "refund": "退款金额",
        "find_order": "查询订单",
        "cancel_order": "取消订单",
        "refund_order": "办理退款",
        "change_address": "修改收货地址",
    },
}

LABEL_PREFIX = "label."


def check_wording(wording: Mapping[str, str]) -> dict[str, str]:
    """Checks a developer's sentences: each must exist, and may use only the fields that the built-in one has."""
    for name, text in wording.items():
        if not text.strip():
            raise ValueError(f'the sentence "{name}" is empty. Give it words, or remove it')
        if name.startswith(LABEL_PREFIX):
            continue
        if name not in _SENTENCES:
            close = get_close_matches(name, _SENTENCES, n=1)
            mend = f'Did you mean "{close[0]}"?' if close else f"The sentences are: {', '.join(_SENTENCES)}."
            raise ValueError(f'has no sentence "{name}". {mend}')
        known, used = set(FIELD.findall(BUILT_IN["en"][name])), set(FIELD.findall(text))
        if used - known:
            mend = f"It has: {', '.join(sorted(known))}" if known else "It has no fields"
            raise ValueError(f'the sentence "{name}" has no field {{{min(used - known)}}}. {mend}')
        if name in ("confirm", "confirm_again") and "action" not in used:
            raise ValueError(f'the sentence "{name}" must show what is being confirmed. Add {{action}}')
    return dict(wording)
