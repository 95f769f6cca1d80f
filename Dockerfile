# Precedent, Rasa and the action server, with the CPU build of torch. The bot's folder goes at /bot.
FROM python:3.10-slim

RUN pip install --no-cache-dir uv
RUN --mount=type=bind,target=/source \
    uv pip install --system --no-cache --compile-bytecode --torch-backend cpu /source

RUN useradd --uid 1000 --no-create-home precedent && install --directory --owner precedent /bot
USER precedent
WORKDIR /bot

# HOME and USER let it run under any user id, such as that of the folder's owner.
ENV HOME=/tmp \
    USER=precedent \
    HF_HOME=/bot/.rasa/hub \
    RASA_TELEMETRY_ENABLED=false \
    TF_CPP_MIN_LOG_LEVEL=3 \
    SQLALCHEMY_SILENCE_UBER_WARNING=1 \
    PYTHONUNBUFFERED=1

EXPOSE 5005 5055
CMD ["rasa", "run"]
